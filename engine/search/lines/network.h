/* The evaluation: a small network that values a position and ranks its moves.
 *
 * Each empty point adds up the vectors of its four features, and clips the sum. The total over the
 * board feeds one hidden layer, which gives the value, and the weights that turn a point's own
 * vector into its rank. */
#pragma once

#include "engine/search/lines/features.h"
#include "engine/search/processor.h"

enum {
    SCORE_UNIT = 200, /* a score is the log-odds of a win, times this */
    MAX_EVALUATION = 10 * SCORE_UNIT,
    RANK_UNIT = 256, /* a rank is the logarithm of how often a move is best, times this */
    MAX_SUMS = 2048,
    MAX_FRAMES = 64,
};

typedef struct {
    _Alignas(64) int16_t lanes[CHANNELS]; /* Black's, then White's */
} Vector;

typedef struct {
    Vector vectors[MAX_FEATURES];
    Head head;
    Features features;
    Processor processor; /* all give the same answers */
} Network;

/* A point's feature along one line changed, and so it got a new sum. */
typedef struct {
    uint16_t line; /* the cell times DIRECTIONS, plus the direction */
    uint16_t before, after;
    uint16_t older_sum;
} Change;

/* A position on the path that was evaluated. */
typedef struct {
    _Alignas(64) int32_t pool[CHANNELS];
    float hidden[HIDDEN];
    int ply, sum_count;
} Frame;

/* One thread's sums. They catch up with the board only when they are asked for, and form a stack,
 * so that going back needs no arithmetic. */
typedef struct {
    Vector sums[MAX_SUMS]; /* the first is zero */
    Frame frames[MAX_FRAMES];
    Change changes[MAX_SUMS]; /* that made each sum */
    uint16_t sum_of[CELLS];
    uint16_t features[CELLS * DIRECTIONS];
    int16_t path[MAX_PATH];
    int frame_count;
    const Network *network;
} Evaluator;

/* False if these are not this network's weights. */
bool lines_network_init(Network *network, const Sight *sight, Weights weights);

/* Before the first question about a board that has been set afresh. */
void lines_evaluator_reset(Evaluator *evaluator, const Network *network);

/* The score for the side to move. */
int lines_evaluate(Evaluator *evaluator, const Lines *board);

/* Turns a list of cells into ranked items. */
void lines_rank(Evaluator *evaluator, const Lines *board, Moves *moves);
