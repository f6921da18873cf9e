/* Gomoku: freestyle, where five or more in a row win, and standard, where exactly five do. */
#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "engine/rules/rows.h"
#include "engine/rules/translatable.h"

static const Goal *goals_of(const Position *position)
{
    static const Goal freestyle[2] = {{5, BOARD_MAX_SIZE}, {5, BOARD_MAX_SIZE}};
    static const Goal standard[2] = {{5, 5}, {5, 5}};
    return position->game == &game_gomoku ? freestyle : standard;
}

static void place(Position *position, int point)
{
    rows_place(position, point, goals_of(position));
}

static void judge(Position *position)
{
    rows_judge(position, goals_of(position));
}

static const Opening *const openings[] = {
    &opening_free,  &opening_centre, &opening_pro,   &opening_long_pro,
    &opening_swap1, &opening_swap,   &opening_swap2, NULL,
};

const Game game_gomoku = {
    .name = "gomoku",
    .title = N_("Gomoku"),
    .summary = N_("Five in a row"),
    .help = N_("Black starts. Take turns to place one stone on an empty crossing. Stones never "
               "move.\n\n"
               "The first to have five or more stones in an unbroken row wins: across, down or "
               "diagonally. A full board is a draw.\n\n"
               "Block a row of three while both its ends are open; at four it is too late. Black "
               "has a large advantage, which an opening rule takes away."),
    .row_text = N_("Five in a row"),
    .size = 15,
    .min_size = 9,
    .max_size = BOARD_MAX_SIZE,
    .usual_sizes = {13, 15, 18, 19},
    .openings = openings,
    .style = BOARD_LINES,
    .check = rows_check,
    .place = place,
    .judge = judge,
};

const Game game_gomoku_standard = {
    .name = "gomoku-standard",
    .title = N_("Standard Gomoku"),
    .summary = N_("Exactly five in a row"),
    .help = N_("Black starts. Take turns to place one stone on an empty crossing. Stones never "
               "move.\n\n"
               "The first to have exactly five stones in an unbroken row wins: across, down or "
               "diagonally. Six or more may be played, and count for nothing. A full board is a "
               "draw.\n\n"
               "Tournaments play it with the Swap2 opening."),
    .row_text = N_("Five in a row"),
    .size = 15,
    .min_size = 9,
    .max_size = BOARD_MAX_SIZE,
    .usual_sizes = {13, 15, 18, 19},
    .openings = openings,
    .style = BOARD_LINES,
    .check = rows_check,
    .place = place,
    .judge = judge,
};
