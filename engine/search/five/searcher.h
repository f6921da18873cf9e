/* What a searcher owns, and its threads. */
#pragma once

#include "engine/search/five/root.h"
#include "engine/search/five/solver.h"

#include <pthread.h>

enum { MAX_HELPERS = 63 };

/* Searches the same position on another thread, to fill the shared table. */
typedef struct {
    Worker worker;
    Root root;
    int first_depth, max_depth;
    pthread_t thread;
} Helper;

typedef struct {
    Network network;
    Worker worker;
    ShapeTables shapes;
    Root root;
    Table table;
    Solver solver;

    Helper *helpers[MAX_HELPERS]; /* allocated when first needed */
    int max_helpers, running;
    atomic_bool finished;
} Searcher;

void *five_open(const Game *game, Weights weights, size_t memory);
void five_close(void *searcher);

/* Starts up to `count` helpers on the worker's position and the root's moves. */
void five_start_helpers(Searcher *searcher, int count, int max_depth);

/* Returns the number of nodes that they searched. */
uint64_t five_stop_helpers(Searcher *searcher);
