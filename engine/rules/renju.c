/* Renju: Black wins with exactly five and has fouls; White wins with five or more. */
#include "engine/rules/fouls.h"
#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "engine/rules/rows.h"
#include "engine/rules/translatable.h"

#include <string.h>

enum { STONES_BEFORE_PASS = 3 };

static const Goal goals[2] = {[COLOUR_BLACK] = {5, 5}, [COLOUR_WHITE] = {5, BOARD_MAX_SIZE}};

static Refusal check(const Position *position, Action action)
{
    bool early = position->stones < STONES_BEFORE_PASS || opening_stage(position);
    return action.kind == ACTION_PASS && early ? REFUSAL_EARLY_PASS : REFUSAL_NONE;
}

static Refusal foul(const Position *position, int point)
{
    if (position->turn != COLOUR_BLACK)
        return REFUSAL_NONE;
    uint8_t cells[BOARD_MAX_POINTS];
    memcpy(cells, position->cells, sizeof cells);
    return renju_foul(cells, position->size, point);
}

static void place(Position *position, int point)
{
    rows_place(position, point, goals);
}

static void judge(Position *position)
{
    rows_judge(position, goals);
}

static const Opening *const openings[] = {
    &opening_free,     &opening_centre,      &opening_rif, &opening_yamaguchi,
    &opening_soosyrv8, &opening_taraguchi10, NULL,
};

const Game game_renju = {
    .name = "renju",
    .title = N_("Renju"),
    .summary = N_("Five in a row, with fouls for Black"),
    .help = N_("Black starts. Take turns to place one stone on an empty crossing. Black wins with "
               "exactly five in a row, and White with five or more.\n\n"
               "Black may not make two open threes at once, two fours at once, or six or more in a "
               "row. A three counts only if it could legally become an open four, and a five wins "
               "whatever else it makes. White may win by forcing Black towards a forbidden "
               "point.\n\n"
               "After the opening a player may pass. Two passes in a row, or a full board, are a "
               "draw."),
    .row_text = N_("Five in a row"),
    .size = 15,
    .min_size = 15,
    .max_size = 19,
    .usual_sizes = {15, 19},
    .only_usual_sizes = true,
    .openings = openings,
    .style = BOARD_LINES,
    .check = check,
    .foul = foul,
    .place = place,
    .judge = judge,
};
