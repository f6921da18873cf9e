/* The moves that are worth a look, by the threats on the board. Lists may hold forbidden points:
 * ask five_allowed before playing one. */
#pragma once

#include "engine/search/five/board.h"

Duty five_duty(Board *board);

/* The points where `colour` has any of `threats`. */
void five_moves_with(const Board *board, Colour colour, unsigned threats, Moves *moves);

/* If the opponent is about to make an open or a double four: every move that may stop it, and
 * every four. Any other move loses. False if there is no such threat. */
bool five_moves_defending(const Board *board, Moves *moves);
