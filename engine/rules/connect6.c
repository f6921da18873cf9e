/* Connect6: one stone, then two a turn; six or more in a row win. */
#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "engine/rules/rows.h"
#include "engine/rules/translatable.h"

static const Goal goals[2] = {{6, BOARD_MAX_SIZE}, {6, BOARD_MAX_SIZE}};

static void place(Position *position, int point)
{
    rows_place(position, point, goals);
}

/* Every whole turn leaves an odd number of stones. */
static bool moves_again(const Position *position)
{
    return position->stones % 2 == 0;
}

static void judge(Position *position)
{
    rows_judge(position, goals);
}

static const Opening *const openings[] = {&opening_free, NULL};

const Game game_connect6 = {
    .name = "connect6",
    .title = N_("Connect6"),
    .summary = N_("Six in a row, two stones a turn"),
    .help = N_("Black starts with one stone. From then on, each player places two stones in a "
               "turn, on any empty crossings.\n\n"
               "The first to have six or more stones in an unbroken row wins: across, down or "
               "diagonally. A full board is a draw.\n\n"
               "Four of your opponent’s stones within six points already threaten to win."),
    .row_text = N_("Six in a row"),
    .size = 19,
    .min_size = 9,
    .max_size = BOARD_MAX_SIZE,
    .usual_sizes = {15, 19},
    .openings = openings,
    .style = BOARD_LINES,
    .check = rows_check,
    .place = place,
    .moves_again = moves_again,
    .judge = judge,
};
