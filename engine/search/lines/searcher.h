/* What a searcher owns, and its threads. */
#pragma once

#include "engine/search/lines/root.h"
#include "engine/search/lines/solver.h"

#include <pthread.h>

enum { MAX_HELPERS = 63 };

/* Searches the same position on another thread, to fill the shared table. */
typedef struct {
    Worker worker;
    Root root;
    int first_depth, max_depth;
    pthread_t thread;
    max_align_t board[];
} Helper;

/* The first member of each game's own searcher. */
typedef struct {
    Network network;
    Worker worker;
    Root root;
    Table table;
    Solver solver;
    const Prover *prover;
    size_t bytes; /* of the game's searcher and the tables after it */

    Helper *helpers[MAX_HELPERS]; /* allocated when first needed */
    int max_helpers, running;
    atomic_bool finished;
} LinesSearcher;

/* Returns `size` zeroed bytes for the game's searcher, whose network and worker's board are still
 * to be set. NULL if `memory` is too little. */
void *lines_open(size_t size, const Rules *rules, const Prover *prover, size_t memory);
void lines_close(void *searcher);

/* Starts up to `count` helpers on the worker's position and the root's moves. */
void lines_start_helpers(LinesSearcher *searcher, int count, int max_depth);

/* Returns the number of nodes that they searched. */
uint64_t lines_stop_helpers(LinesSearcher *searcher);
