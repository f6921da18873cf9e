/* A review in words. All of it is translated plain text. */
#pragma once

#include "src/review/review.h"

const char *verdict_title(Verdict verdict); /* "Blunder"; "" for none */
const char *verdict_sign(Verdict verdict);  /* "?!", "?", "??"; "" for none */

/* "Black 64%", "White wins by force", "Black wins by 6 with best play". */
char *outlook_describe(const Outlook *outlook);

/* "Blunder: from 71% to 22%. Better was d3." NULL for an action that is no fault. */
char *review_describe(const Review *review, const SavedGame *game, guint index);

/* Lines with each player's counts, and then each fault with its better line, or every move. */
char *review_report(const Review *review, const SavedGame *game, gboolean every_move);

/* The game as SGF, with the review as comments and the better lines as variations. */
char *review_to_sgf(const Review *review, const SavedGame *game);
