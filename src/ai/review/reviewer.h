/* Makes reviews, with our own computer player at full strength. Calls block. */
#pragma once

#include "src/ai/review/review.h"

typedef struct {
    int effort;     /* anything less is EFFORT_USUAL */
    double seconds; /* for all of the work, in place of an effort; only then do two runs differ */
    int threads;    /* 0 for a few of the cores */

    /* For another thread to set, and to read. Either may be NULL. */
    const atomic_bool *stop;
    atomic_uint *done; /* how many actions are behind */
} ReviewPlan;

/* After a stop, these return soon with an answer that is of no use. The game must have moves. */
Review *review_game(const SavedGame *game, const ReviewPlan *plan, GError **error);

/* Judges a legal `turn` in place of the one that begins with action number `index`, as the review
 * would have if it had been played. */
gboolean review_attempt(const SavedGame *game, const Review *review, guint index, const Turn *turn,
                        const ReviewPlan *plan, Judgement *judgement, GError **error);
