/* The numbers that players give to moves. Each stone has the next one, but the stones of one turn
 * share theirs. A pass that was chosen has one too. A forced pass, a choice of colour, an offer and
 * a claim have none. */
#pragma once

#include "engine/rules/position.h"

/* The action's number, or 0. `last` is the highest so far, which starts as 0. */
int move_number(int *last, const Position *before, Action action);

/* Writes the numbers of a legal line's stones at their points, and 0 everywhere else. */
void number_stones(const Position *start, const Action *line, int length,
                   uint16_t numbers[BOARD_MAX_POINTS]);

/* Whether the colour on move has placed a stone in this turn already. */
bool position_is_mid_turn(const Position *position);

/* The colour that goes with an action's number: a stone's own, or else the one that its player
 * holds. */
Colour action_colour(const Position *before, Action action);
