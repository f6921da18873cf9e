/* Opening protocols: the scripts of stones and choices that come before free play. Adding one takes
 * a table of stages, and a place in the list of each game that has it. */
#pragma once

#include "engine/rules/position.h"

/* A band of points round the centre. On a board of even size, the centre is the point above and to
 * the right of the middle. */
typedef struct {
    int within;  /* the side of the central square that a stone must be in; 0 for the whole board */
    int outside; /* the side of the one that it must not be in; 0 for none */
} Region;

typedef struct {
    Phase phase;
    Colour actor;  /* whoever holds this colour acts */
    Region region; /* of PHASE_MOVE */
    int count; /* PHASE_COUNT: the most that may be announced. PHASE_OFFER: how many, if fixed */
    bool last; /* free play follows, unless the branch is taken */

    /* Another way on: an action of one of these kinds (bits by ActionKind) leads to stage `branch`.
     * ACTION_OFFER or ACTION_COUNT there begins that stage's offers. */
    unsigned branch_kinds;
    int branch;
} Stage;

/* Pass `title` and `summary` through gettext. */
struct Opening {
    const char *name; /* in commands and on the wire */
    const char *title;
    const char *summary; /* how it goes, in a sentence or two */
    const Stage *stages; /* NULL if it has none */

    /* The stone that the opening itself plays next, or POINT_NONE. May be NULL. */
    int (*dictate)(const Position *position);
};

extern const Opening opening_free, opening_centre, opening_pro, opening_long_pro,
    opening_tournament, opening_swap1, opening_swap, opening_swap2, opening_rif, opening_yamaguchi,
    opening_soosyrv8, opening_taraguchi10, opening_balanced;

/* The stage that is due, or NULL in free play. */
const Stage *opening_stage(const Position *position);

/* Where the next stone may go, as far as the opening is concerned. */
Region opening_region(const Position *position);
Refusal region_check(Region region, int size, int point);
int board_centre(int size);

/* Whether the opening plays the next stone itself, and which. */
bool opening_dictates(const Position *position, Action *action);

/* For position.c. The first sees only points that are on the board and empty; the second comes
 * after the action's stone, if any, is placed. */
Refusal opening_check(const Position *position, Action action);
void opening_advance(Position *position, Action action);
