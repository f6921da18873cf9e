/* The computer player for Gomoku, Standard Gomoku and Renju, once the opening protocol is over.
 * Its score is the log-odds of a win. docs/developers/gomoku-engine.md describes it. */
#pragma once

#include "engine/search/five/board.h"
#include "engine/search/lines/searcher.h"

typedef struct {
    LinesSearcher lines;
    Board board;
    ShapeTables shapes;
} FiveSearcher;

extern const Engine engine_five;
