/* Writes a review into a game's tree, beside what is there already. */
#pragma once

#include "src/ai/review/review.h"

/* The game as SGF, with the review as comments and the better lines as variations, after the game's
 * own. */
char *review_to_sgf(const Review *review, const SavedGame *game);
