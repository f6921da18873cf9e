/* Alpha-beta over the best-looking stones. It judges, and proves nothing: see threats.h. */
#pragma once

#include "engine/search/grid/grid.h"

#include <stdatomic.h>
#include <stddef.h>

enum { TREE_WIN = 30000, TREE_DECIDED = TREE_WIN - 1000 };

typedef struct {
    uint64_t key;
    int16_t score, point;
    int8_t depth, bound;
} Noted;

typedef struct {
    Grid grid;
    Noted *table;
    size_t slots;
    uint64_t salt; /* new for each search, so that what a level plays depends on it alone */

    int width;       /* stones tried where none is forced */
    int quiet_depth; /* of threats that are followed past the depth */
    double deadline; /* 0 for none */
    uint64_t most_nodes;
    const atomic_bool *stop;

    uint64_t nodes;
    bool stopped; /* scores mean nothing from then on */
} Tree;

bool tree_should_stop(Tree *tree);

/* For the colour on move, if it plays `point`. Depth counts the stones that are not forced. */
int tree_score(Tree *tree, int point, int depth, int alpha, int beta);

/* The best stone that the last search found here, or POINT_NONE. */
int tree_recall(const Tree *tree);
