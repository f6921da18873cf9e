/* The small notations that several formats share: results, rules and Reversi boards. */
#pragma once

#include "engine/formats/draft.h"

/* "B+R", "W+2", "0". Reading anything else leaves the result unknown. */
void result_read(Draft *draft, Span text);
void result_append(GString *text, const SavedGame *game);

/* "34-30", "1-0", "1/2-1/2" or "*", with Black first. FALSE if the word is none of them. */
gboolean score_read(Span word, Winner *winner);

/* The game that a rule's name or Gomocup number stands for; NULL if it leaves that open. The draft
 * is skipped for a rule that Parlour does not play. */
const Game *rule_read(Draft *draft, Span text);
const char *rule_name(const Game *game);

/* Sets the opening of the draft's start, by its name in commands. */
void opening_read(Draft *draft, Span name);

/* 'X' or '*', 'O', and '-' or '.', in either case. FALSE for any other mark. */
gboolean square_read(char mark, Colour *colour);
/* The 64 squares, a space and the side to move. `marks` has one for each Colour. */
void squares_append(GString *text, const Position *position, const char *marks,
                    const char *row_end);
