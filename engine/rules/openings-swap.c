/* Gomoku's openings in which one player sets out stones and the other picks a colour. */
#include "engine/rules/opening.h"
#include "engine/rules/translatable.h"

static const Stage swap1[] = {
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_CHOOSE, COLOUR_WHITE, .last = true},
};

const Opening opening_swap1 = {
    .name = "swap1",
    .title = N_("Swap1"),
    .summary = N_("One player places the first stone, and the other picks a colour."),
    .stages = swap1,
};

static const Stage swap[] = {
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_CHOOSE, COLOUR_WHITE, .last = true},
};

const Opening opening_swap = {
    .name = "swap",
    .title = N_("Swap"),
    .summary = N_("One player places two black stones and a white one, and the other picks a "
                  "colour."),
    .stages = swap,
};

enum { TWO_MORE = 4 };

static const Stage swap2[] = {
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_MOVE, COLOUR_BLACK},
    {PHASE_CHOOSE, COLOUR_WHITE, .last = true, .branch_kinds = 1U << ACTION_ADD2,
     .branch = TWO_MORE},
    [TWO_MORE] = {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_CHOOSE, COLOUR_BLACK, .last = true},
};

const Opening opening_swap2 = {
    .name = "swap2",
    .title = N_("Swap2"),
    .summary = N_("One player places two black stones and a white one. The other picks a colour, "
                  "or adds a stone of each colour and hands the choice back."),
    .stages = swap2,
};
