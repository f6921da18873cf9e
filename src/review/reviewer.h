/* Makes reviews, with our own computer player at full strength. Calls block. */
#pragma once

#include "src/review/review.h"

typedef struct {
    double seconds; /* for all of the work; 0 for what suits its size */
    int threads;    /* 0 for a few of the cores */

    /* For another thread to set, and to read. Either may be NULL. */
    const atomic_bool *stop;
    atomic_uint *done; /* how many positions are behind */
} ReviewPlan;

/* After a stop, these return soon with an answer that is of no use. */
Review *review_game(const SavedGame *game, const ReviewPlan *plan, GError **error);

/* Judges a legal `action` in place of number `index`. */
gboolean review_attempt(const SavedGame *game, const Review *review, guint index, Action action,
                        const ReviewPlan *plan, Judgement *judgement, GError **error);
