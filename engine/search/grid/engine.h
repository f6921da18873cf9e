/* The computer player for Connect6 and Pente. */
#pragma once

#include "engine/search/search.h"

extern const Engine engine_grid;

/* From this level up, it misses no win and no needed block within two turns. */
enum { GRID_CAREFUL_LEVEL = 3 };
