/* Judges one turn against the computer's choice in the same position. Each is judged with new
 * tables on one thread, so the answer depends on nothing but the turn and the allowance. */
#pragma once

#include "src/ai/review/review.h"

typedef struct {
    double scale;    /* how much to search, with 1 for the usual effort */
    double deadline; /* by search_now, to go by the clock and not by nodes; else 0 */
    const atomic_bool *stop;
    gboolean swapped; /* whether the game ended with the colours swapped */
} Allowance;

/* About how long a turn takes at the usual effort. */
#define JUDGE_SECONDS 0.08

/* `before` gets what was found of `position` itself. A turn that the game's end cuts short is taken
 * to be finished in the best way. */
gboolean judge_turn(const Allowance *allowance, const Position *position, const Turn *turn,
                    Judgement *judgement, Outlook *before, GError **error);

/* For a later action of a turn: only the player and the computer's choice. */
gboolean judge_later_action(const Allowance *allowance, const Position *position,
                            Judgement *judgement, GError **error);
