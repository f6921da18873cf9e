/* One search from start to end: the moves to consider, the solver, the main search, the answer. Its
 * score is the log-odds of a win. */
#pragma once

#include "engine/search/lines/searcher.h"

/* How much a level sees. */
typedef struct {
    int depth;      /* in plies */
    uint64_t nodes; /* 0 for no limit */
    int sight;      /* the longest quick win that it notices, in plies */
    int breadth;    /* how many of the most natural moves it considers */
    int noise;      /* the most by which it misjudges a move, as a score */
    bool solves;    /* whether it uses the solver before it searches */
} Strength;

/* The worker's board must have been set to `position`, or if the player is `deceived`, to one that
 * lacks a stone. */
void lines_think(LinesSearcher *searcher, const Strength *strength, const Position *position,
                 bool deceived, const SearchRequest *request, SearchResult *result);
