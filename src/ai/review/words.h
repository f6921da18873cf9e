/* A review in words. All of it is translated plain text. */
#pragma once

#include "src/ai/review/review.h"

const char *verdict_title(Verdict verdict); /* "Blunder"; "" for none */
const char *verdict_sign(Verdict verdict);  /* "?!", "?", "??"; "" for none */

/* Values are always Black's. */
int outlook_percent(const Outlook *outlook);
char *outlook_lead(const Outlook *outlook); /* "+6" if it is exact, else such as "−2.4" */

/* "Black 36%", "Black −2.4, 36%", "White wins by force", "Black +6, won with best play". */
char *outlook_describe(const Outlook *outlook);

/* "j10 k11" */
char *actions_describe(const Position *position, const Action *actions, int count);

/* "Blunder: from 71% to 22%. Discs lost: 8.1 (+3.5 to −4.6)." Empty if there is nothing to say. */
char *judgement_describe_loss(const Judgement *judgement);

/* That, and "Better was d3." NULL for an action that is no fault and lost less than a disc. */
char *review_describe(const Review *review, const SavedGame *game, guint index);

/* A line with each player's counts. */
char *review_describe_counts(const Review *review, const SavedGame *game);

/* Those, and then each fault with its better line, or every move. */
char *review_report(const Review *review, const SavedGame *game, gboolean every_move);
