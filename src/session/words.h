/* The sentences about a game that both its events and its views use. */
#pragma once

#include "src/match/match.h"

/* "You won", "Omar won", "Draw". `viewer` is a seat, or COLOUR_NONE. */
char *outcome_headline(Outcome outcome, const Header *header, Colour viewer);

/* Why: "Omar resigned", "40–24", "Five in a row". */
char *outcome_detail(Outcome outcome, const Header *header, const Position *position,
                     Colour viewer);

/* "Omar plays h8.", "Omar swaps colours.", for a line of the game's log. */
char *move_report(const Match *match, const char *name, const char *token);
