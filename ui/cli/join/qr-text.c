#include "ui/cli/join/qr-text.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define USUAL_COLOURS "\033[0m"

/* Black and white from the colour cube, which themes leave alone, unlike the first sixteen. */
static void use_paper(GString *text, gboolean dark)
{
    g_string_append(text, dark ? "\033[38;5;231m\033[48;5;16m" : "\033[38;5;16m\033[48;5;231m");
}

/* In many fonts a half block stops short of the line's edge, and leaves a stripe of the paper that
 * can make the code unreadable. So the ink goes on the side where the neighbour hides that. */
static void append_line(GString *text, const QrCode *code, int row)
{
    int in_use = -1;
    g_string_append(text, "\n   ");
    for (int column = 0; column < code->side; column++) {
        gboolean upper = qr_is_dark(code, column, row), lower = qr_is_dark(code, column, row + 1);
        gboolean ink_above =
            upper != lower && row > 0 && qr_is_dark(code, column, row - 1) == lower;
        gboolean paper = ink_above ? lower : upper;
        if (paper != in_use)
            use_paper(text, paper);
        in_use = paper;
        g_string_append(text, upper == lower ? " " : ink_above ? "▀" : "▄");
    }
    g_string_append(text, USUAL_COLOURS);
}

/* Paper alone looks the same in every font, but takes four times the room. */
static void append_large_line(GString *text, const QrCode *code, int row)
{
    g_string_append(text, "\n   ");
    for (int column = 0; column < code->side; column++) {
        gboolean dark = qr_is_dark(code, column, row);
        if (column == 0 || dark != qr_is_dark(code, column - 1, row))
            use_paper(text, dark);
        g_string_append(text, "  ");
    }
    g_string_append(text, USUAL_COLOURS);
}

static gboolean fits_large(const QrCode *code)
{
    enum { SPARE = 5 };
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row >= code->side + SPARE &&
           size.ws_col >= 2 * code->side + SPARE;
}

void qr_text_append(GString *text, const QrCode *code)
{
    gboolean large = fits_large(code);
    for (int row = 0; row < code->side; row += large ? 1 : 2)
        (large ? append_large_line : append_line)(text, code, row);
}
