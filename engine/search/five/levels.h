/* How the levels see less and err. */
#pragma once

#include "engine/search/five/moves.h"

typedef struct {
    int depth;       /* in plies */
    uint64_t nodes;  /* 0 for no limit */
    int sight;       /* the longest win by fours that it notices, in plies */
    int breadth;     /* how many of the most natural moves it considers */
    int noise;       /* the most by which it misjudges a move, as a score */
    int overlooking; /* how often it misses a plain three, in percent */
    bool solves;     /* whether it uses the threat solvers before it searches */
} Level;

const Level *five_level(int level);

/* Sometimes picks an opponent's stone that the player fails to notice, so that a threat goes
 * unanswered: more often on a diagonal or with a gap, and seldom in a four. Else POINT_NONE. */
int five_overlooked_point(const Level *level, const Board *board, uint64_t *random);
