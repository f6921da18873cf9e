/* The computer players for Connect6 and Pente. docs/developers/connect6-engine.md describes them.
 */
#pragma once

#include "engine/search/grid/board.h"
#include "engine/search/lines/searcher.h"

/* How the searcher of either engine begins. */
typedef struct {
    LinesSearcher lines;
    GridBoard board;
    const Tactics *tactics;
} GridSearcher;

extern const Engine engine_connect6, engine_pente;

/* From this level up, it misses no win and no needed block within two turns. */
enum { GRID_CAREFUL_LEVEL = 3 };
