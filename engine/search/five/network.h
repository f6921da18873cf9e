/* The evaluation: a small network that values a position and ranks its moves.
 *
 * Each empty point adds up the vectors of its four features and clips the sum. The total over the
 * board feeds one hidden layer, which gives the value, and the weights that turn a point's own
 * vector into its rank. */
#pragma once

#include "engine/search/five/features.h"
#include "engine/search/five/moves.h"
#include "engine/search/search.h"

enum {
    SCORE_UNIT = 200, /* a score is the log-odds of a win, times this */
    MAX_EVALUATION = 10 * SCORE_UNIT,
    RANK_UNIT = 256, /* a rank is the logarithm of how often a move is best, times this */
};

typedef struct {
    _Alignas(64) int16_t lanes[CHANNELS]; /* Black's, then White's */
} Vector;

typedef struct {
    Vector vectors[MAX_FEATURES];
    Features features;
    const Head *head;
    bool avx2; /* both paths give the same answers */
} Network;

/* One thread's sums. They catch up with the board only when they are asked for. */
typedef struct {
    Vector sums[CELLS];
    int32_t pool[CHANNELS];
    float hidden[HIDDEN];
    uint16_t features[CELLS][DIRECTIONS];
    const Network *network;
    int ply;
    int16_t path[MAX_PATH];
} Evaluator;

/* False if these are not this network's weights. */
bool five_network_init(Network *network, const ShapeTables *tables, Weights weights);

/* After five_board_set. */
void five_evaluator_set(Evaluator *evaluator, const Network *network, const Board *board);

/* The score for the side to move. */
int five_evaluate(Evaluator *evaluator, const Board *board);

/* Turns a list of cells into ranked items. */
void five_rank(Evaluator *evaluator, const Board *board, Moves *moves);
