#include "ui/cli/board.h"

#include "engine/rules/game.h"
#include "engine/rules/numbering.h"
#include "src/view/play/points.h"

static void draw_point(GString *text, const Position *position, int point, gboolean hints)
{
    static const char marks[] = {
        [MARK_OFFERED] = '?', [MARK_FORBIDDEN] = '#', [MARK_RULED_OUT] = '-', [MARK_LEGAL] = '*'};
    PointView view = point_view(position, point, hints);
    const char *frame = view.winning ? "[]" : view.last ? "()" : "  ";
    g_string_append_printf(text, "%c%c%c", frame[0],
                           view.mark ? marks[view.mark] : "XO."[view.stone], frame[1]);
}

static char *draw(const Position *position, gboolean hints, const guint16 numbers[BOARD_MAX_POINTS])
{
    GString *text = g_string_new("  ");
    for (int column = 0; column < position->size; column++)
        g_string_append_printf(text, "  %c", 'a' + column);

    for (int row = 0; row < position->size; row++) {
        g_string_append_printf(text, "\n%2d ", position_row_number(position, row));
        for (int point = row * position->size; point < (row + 1) * position->size; point++) {
            if (numbers[point])
                g_string_append_printf(text, numbers[point] < 100 ? "%2d " : "%d", numbers[point]);
            else
                draw_point(text, position, point, hints);
        }
        if (g_str_has_suffix(text->str, " "))
            g_string_truncate(text, text->len - 1);
    }
    return g_string_free(text, FALSE);
}

char *board_draw(const Position *position, gboolean hints)
{
    return draw(position, hints, (guint16[BOARD_MAX_POINTS]){0});
}

char *board_draw_line(const Position *position, const Action *line, int length)
{
    guint16 numbers[BOARD_MAX_POINTS];
    number_stones(position, line, length, numbers);
    return draw(position, FALSE, numbers);
}
