/* Results and scores, as files write them. */
#pragma once

#include "engine/formats/draft/draft.h"

/* "34-30", "1-0", "1/2-1/2", "½-½" or "*", with Black first. FALSE if the word is none of them. */
gboolean score_read(Span word, Winner *winner);

/* A winner as tables give it: 1, -1 or 0 from Black's side, or in words. FALSE for anything else.
 */
gboolean winner_read(Span text, Winner *winner);

/* Takes down "B+R", "W+2", "0", a score or a winner in words. What is more than the winner and how,
 * or is not understood, is kept as the stated score. */
void result_read(Draft *draft, Span text);
/* As SGF has it. Gives whether that says all of the game's TAG_SCORE. */
gboolean result_append(GString *text, const SavedGame *game);

typedef struct {
    Winner winner;
    double margin;    /* the winner's; negative if the text has none */
    gboolean is_pair; /* "34-30" rather than "B+4" */
} StatedScore;

/* The text may be NULL. */
StatedScore score_stated(const char *text);

/* Whether the final position gives the same score. */
gboolean score_is_on_board(const char *text, const Position *end);
