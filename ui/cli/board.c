#include "ui/cli/board.h"

#include "engine/rules/game.h"
#include "engine/rules/numbering.h"
#include "engine/rules/opening.h"

static int direction(int from, int to)
{
    return (to > from) - (to < from);
}

static gboolean is_in_winning_row(const Position *position, int point)
{
    int from = position->line[0], to = position->line[1], size = position->size;
    if (from == POINT_NONE)
        return FALSE;
    int step = direction(from / size, to / size) * size + direction(from % size, to % size);
    while (from != point && from != to)
        from += step;
    return from == point;
}

static char mark_of(const Position *position, int point, gboolean hints)
{
    gboolean few_are_legal = position->game->marks_legal || opening_region(position).within;
    for (int i = 0; i < position->offer_count; i++)
        if (position->offers[i] == point)
            return '?';
    if (position_is_forbidden(position, point))
        return '#';
    if (position->cells[point] == COLOUR_NONE && position_phase(position) == PHASE_MOVE &&
        region_check(opening_region(position), position->size, point) == REFUSAL_TOO_NEAR)
        return '-';
    if (hints && few_are_legal &&
        position_check(position, (Action){ACTION_POINT, point}) == REFUSAL_NONE)
        return '*';
    return "XO."[position->cells[point]];
}

static void draw_point(GString *text, const Position *position, int point, gboolean hints)
{
    const char *frame = is_in_winning_row(position, point) ? "[]"
                        : point == position->last_point    ? "()"
                                                           : "  ";
    g_string_append_printf(text, "%c%c%c", frame[0], mark_of(position, point, hints), frame[1]);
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
