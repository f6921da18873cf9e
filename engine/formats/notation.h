/* The small notations that several formats share: rules, clocks and Reversi boards. */
#pragma once

#include "engine/formats/draft/draft.h"

/* The game that a rule's name or Gomocup number stands for; NULL if it leaves that open. The draft
 * is skipped for a rule that Parlour does not play. */
const Game *rule_read(Draft *draft, Span text);
const Game *rule_game(Span text); /* the same, with no draft */
const char *rule_name(const Game *game);
/* Whether the text says more than which game it is, and so is worth a TAG_RULES. */
gboolean rule_says_more(Span text);

/* Takes down the seconds of "600", "600+5" or "05:00//02:00", and keeps all but the first of these
 * under `name` as well. */
void time_control_read(Draft *draft, const char *name, Span text, gboolean escaped);

/* Sets the opening of the draft's start, by its name in commands. */
void opening_read(Draft *draft, Span name);

/* 'X' or '*', 'O', and '-' or '.', in either case. FALSE for any other mark. */
gboolean square_read(char mark, Colour *colour);
/* The 64 squares, a space and the side to move. `marks` has one for each Colour. */
void squares_append(GString *text, const Position *position, const char *marks,
                    const char *row_end);
