/* How the levels see less and err. */
#pragma once

#include "engine/search/five/moves.h"
#include "engine/search/lines/think.h"

typedef struct {
    Strength strength; /* its sight is of wins by fours */
    int overlooking;   /* how often it misses a plain three, in percent */
} Level;

const Level *five_level(int level);

/* Sometimes picks an opponent's stone that the player fails to notice, so that a threat goes
 * unanswered: more often on a diagonal or with a gap, and seldom in a four. Else POINT_NONE. */
int five_overlooked_point(const Level *level, const Board *board, uint64_t *random);
