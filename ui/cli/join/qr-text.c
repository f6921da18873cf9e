#include "ui/cli/join/qr-text.h"

/* Black and white from the colour cube, which themes leave alone, unlike the first sixteen. */
#define BLACK_INK "\033[38;5;16m"
#define WHITE_PAPER "\033[48;5;231m"
#define BLACK_PAPER "\033[48;5;16m"
#define USUAL_COLOURS "\033[0m"

/* A full block gets black paper too, or gaps between a terminal's lines would show through. */
static void append_line(GString *text, const QrCode *code, int row)
{
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    gboolean on_black = FALSE;
    g_string_append(text, "\n   " BLACK_INK WHITE_PAPER);
    for (int column = 0; column < code->side; column++) {
        gboolean upper = qr_is_dark(code, column, row), lower = qr_is_dark(code, column, row + 1);
        if ((upper && lower) != on_black) {
            on_black = !on_black;
            g_string_append(text, on_black ? BLACK_PAPER : WHITE_PAPER);
        }
        g_string_append(text, blocks[upper][lower]);
    }
    g_string_append(text, USUAL_COLOURS);
}

void qr_text_append(GString *text, const QrCode *code)
{
    for (int row = 0; row < code->side; row += 2)
        append_line(text, code, row);
}
