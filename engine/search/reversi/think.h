/* Chooses a move: iterative deepening, then ever more careful solutions, then the exact one. */
#pragma once

#include "engine/search/pace.h"
#include "engine/search/reversi/searcher.h"

typedef struct {
    int depth;   /* the most; the board is solved if it has no more empty squares than this */
    int caution; /* of the searches that stop short of the end */
    int threads;
    double deadline; /* by search_now; 0 for none */
    uint64_t nodes;  /* the most for each thread; 0 for no limit */
    const atomic_bool *stop;
    Pace pace;

    int16_t biases[SQUARES]; /* added to each move's score, except in a solution */
    uint64_t avoided;        /* the moves that lose a tie in a solution */
} Plan;

typedef struct {
    int square;
    int score; /* without its bias */
    int depth;
    bool exact;
    uint64_t nodes;
} Verdict;

/* The player on move must have a move. */
Verdict think(Searcher *searcher, Discs discs, const Plan *plan);
