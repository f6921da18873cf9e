/* The openings that only say where the first stones go. */
#include "engine/rules/opening.h"
#include "engine/rules/translatable.h"

const Opening opening_free = {
    .name = "free",
    .title = N_("Free"),
    .summary = N_("The first stones go wherever the game allows."),
};

static const Stage centre[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_MOVE, COLOUR_WHITE, {.within = 3}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 5}, .last = true},
};

const Opening opening_centre = {
    .name = "centre",
    .title = N_("Centre"),
    .summary = N_("The first stone goes on the centre, the second within the central 3×3, and the "
                  "third within the central 5×5."),
    .stages = centre,
};

static const Stage pro[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_BLACK, {.outside = 5}, .last = true},
};

const Opening opening_pro = {
    .name = "pro",
    .title = N_("Pro"),
    .summary =
        N_("Black’s first stone goes on the centre, and the second outside the central 5×5."),
    .stages = pro,
};

/* In Pente this is a rule of the game itself, so it is what an opening with no more rules gives. */
const Opening opening_tournament = {
    .name = "free",
    .title = N_("Tournament rule"),
    .summary =
        N_("Black’s first stone goes on the centre, and the second outside the central 5×5."),
    .stages = pro,
};

static const Stage long_pro[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_BLACK, {.outside = 7}, .last = true},
};

const Opening opening_long_pro = {
    .name = "long-pro",
    .title = N_("Long Pro"),
    .summary =
        N_("Black’s first stone goes on the centre, and the second outside the central 7×7."),
    .stages = long_pro,
};
