/* Pente: five or more in a row win, and so do five captured pairs. */
#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "engine/rules/rows.h"
#include "engine/rules/translatable.h"

enum { PAIRS_TO_WIN = 5 };

static const Goal goals[2] = {{5, BOARD_MAX_SIZE}, {5, BOARD_MAX_SIZE}};

static void capture(Position *position, int point, Direction direction, int step)
{
    int far = point_along(position->size, point, direction, 3 * step);
    if (far == POINT_NONE || position->cells[far] != position->turn)
        return;
    uint8_t *first = &position->cells[point_along(position->size, point, direction, step)];
    uint8_t *second = &position->cells[point_along(position->size, point, direction, 2 * step)];
    if (*first == colour_other(position->turn) && *second == *first) {
        *first = *second = COLOUR_NONE;
        position->captures[position->turn]++;
    }
}

static void judge_captures(Position *position, Colour colour)
{
    if (position->winner == WINNER_NONE && position->captures[colour] >= PAIRS_TO_WIN) {
        position->winner = (Winner)colour;
        position->finish = FINISH_CAPTURES;
    }
}

static void place(Position *position, int point)
{
    for (int i = 0; i < LINES; i++) {
        capture(position, point, line_directions[i], 1);
        capture(position, point, line_directions[i], -1);
    }
    rows_place(position, point, goals);
    judge_captures(position, position->turn);
}

static void judge(Position *position)
{
    rows_judge(position, goals);
    judge_captures(position, COLOUR_BLACK);
    judge_captures(position, COLOUR_WHITE);
}

static const Opening *const openings[] = {&opening_tournament, NULL};

const Game game_pente = {
    .name = "pente",
    .title = N_("Pente"),
    .summary = N_("Five in a row, with captures"),
    .help = N_("Black starts on the centre, and places the second black stone at least three "
               "points away from it. Take turns to place one stone.\n\n"
               "When your new stone and another of yours enclose exactly two of your opponent’s in "
               "a row, you capture that pair. It is safe to move in between two stones.\n\n"
               "Five or more in a row win, and so do five captured pairs."),
    .row_text = N_("Five in a row"),
    .size = 19,
    .min_size = 9,
    .max_size = BOARD_MAX_SIZE,
    .usual_sizes = {13, 19},
    .openings = openings,
    .style = BOARD_LINES,
    .pairs_to_win = PAIRS_TO_WIN,
    .check = rows_check,
    .place = place,
    .judge = judge,
};
