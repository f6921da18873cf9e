/* Renju's openings, in which Black offers fifth moves and White picks one. */
#include "engine/rules/opening.h"
#include "engine/rules/translatable.h"

static const Stage rif[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 3}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 5}},
    {PHASE_CHOOSE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_OFFER, COLOUR_BLACK, .count = 2},
    {PHASE_PICK, COLOUR_WHITE, .last = true},
};

const Opening opening_rif = {
    .name = "rif",
    .title = N_("RIF"),
    .summary = N_("One player places three stones near the centre, and the other may swap. White "
                  "plays the fourth. Black offers two fifth moves, and White picks one."),
    .stages = rif,
};

static const Stage yamaguchi[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 3}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 5}},
    {PHASE_COUNT, COLOUR_BLACK, .count = MAX_OFFERS},
    {PHASE_CHOOSE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_OFFER, COLOUR_BLACK},
    {PHASE_PICK, COLOUR_WHITE, .last = true},
};

const Opening opening_yamaguchi = {
    .name = "yamaguchi",
    .title = N_("Yamaguchi"),
    .summary = N_("One player places three stones near the centre and names a number, and the "
                  "other may swap. White plays the fourth. Black offers that many fifth moves, and "
                  "White picks one."),
    .stages = yamaguchi,
};

static const Stage soosyrv8[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 3}},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 5}},
    {PHASE_CHOOSE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_WHITE},
    {PHASE_COUNT, COLOUR_WHITE, .count = 8},
    {PHASE_CHOOSE, COLOUR_BLACK},
    {PHASE_OFFER, COLOUR_BLACK},
    {PHASE_PICK, COLOUR_WHITE, .last = true},
};

const Opening opening_soosyrv8 = {
    .name = "soosyrv8",
    .title = N_("Soosyrv-8"),
    .summary = N_("One player places three stones near the centre, and the other may swap. White "
                  "plays the fourth and names a number up to eight, and Black may swap. Black "
                  "offers that many fifth moves, and White picks one."),
    .stages = soosyrv8,
};

enum { TEN_OFFERS = 10 };

static const Stage taraguchi10[] = {
    {PHASE_MOVE, COLOUR_BLACK, {.within = 1}},
    {PHASE_CHOOSE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_WHITE, {.within = 3}},
    {PHASE_CHOOSE, COLOUR_BLACK},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 5}},
    {PHASE_CHOOSE, COLOUR_WHITE},
    {PHASE_MOVE, COLOUR_WHITE, {.within = 7}},
    {PHASE_CHOOSE, COLOUR_BLACK, .branch_kinds = 1U << ACTION_COUNT | 1U << ACTION_OFFER,
     .branch = TEN_OFFERS},
    {PHASE_MOVE, COLOUR_BLACK, {.within = 9}},
    {PHASE_CHOOSE, COLOUR_WHITE, .last = true},
    [TEN_OFFERS] = {PHASE_OFFER, COLOUR_BLACK, .count = 10},
    {PHASE_PICK, COLOUR_WHITE, .last = true},
};

const Opening opening_taraguchi10 = {
    .name = "taraguchi10",
    .title = N_("Taraguchi-10"),
    .summary = N_("The first five stones go in ever larger central squares, and after each the "
                  "other player may swap. Instead of the fourth swap, Black may offer ten fifth "
                  "moves for White to pick from."),
    .stages = taraguchi10,
};
