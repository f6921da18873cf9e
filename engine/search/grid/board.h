/* A Grid as the network and its search see it. They play at full strength. */
#pragma once

#include "engine/search/grid/grid.h"
#include "engine/search/lines/board.h"

typedef struct {
    Lines lines;
    Grid grid;
    Played played[MAX_PATH]; /* by ply */
} GridBoard;

extern const Rules grid_rules;

void grid_board_set(GridBoard *board, const Tactics *tactics, const Position *position);

/* Every stone that may help this turn to end in a threat to win. */
void grid_board_attacks(const GridBoard *board, Moves *moves);
