/* Iterative deepening over the moves of the position that was asked about. */
#pragma once

#include "engine/search/lines/tree.h"
#include "engine/search/pace.h"

typedef struct {
    int cell;
    int gap;   /* how far it is ranked below the best */
    int bonus; /* added to its score when moves are compared, unless the game is decided */
} RootMove;

typedef struct {
    RootMove moves[BOARD_MAX_POINTS]; /* the best first */
    int count;
    int score; /* of the best move, without its bonus */
    int depth; /* the last that was finished */
} Root;

/* Deepens until `max_depth`, the end of the budget, a decided score, or until `pace` has had
 * enough. That may be NULL. */
void lines_deepen(Worker *worker, Root *root, int first_depth, int max_depth, Pace *pace);
