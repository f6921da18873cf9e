/* What the parts of the Reversi engine share. */
#pragma once

#include "engine/search/reversi/model.h"
#include "engine/search/reversi/table.h"
#include "engine/search/search.h"

#include <pthread.h>

/* How unlikely a line must be to matter before Multi-ProbCut drops it. */
enum { CAUTION_LEAST = 0, CAUTION_EXACT = 4 };

enum { EVALUATION_BITS = 14, SOLVED_BITS = 13 };

typedef struct Searcher Searcher;
typedef struct Worker Worker;

typedef struct {
    Discs next;
    int square;
    int rank; /* the highest is tried first */
    int bias; /* added to its score; only the root has any */
} Move;

/* A board whose moves are being searched. A depth that equals its empty squares solves it. */
typedef struct Node {
    Move *moves;
    int count, taken;
    int alpha, beta, depth, caution;
    int best, best_square;

    /* Used only while threads share it, and under the team's lock. */
    struct Node *above, *next_open;
    int guests;
    atomic_bool cut;
} Node;

/* The hot part of the search, which is compiled once for each kind of processor. */
typedef struct {
    int (*evaluate)(Worker *worker, Discs discs);
    void (*search_node)(Worker *worker, Node *node);
    /* One of the node's later moves, which must beat `alpha` to matter. */
    int (*challenge)(Worker *worker, const Node *node, const Move *move, int alpha);
} Kernel;

extern const Kernel reversi_kernel_portable, reversi_kernel_avx2, reversi_kernel_avx512;

/* Bounds in whole discs on a board that is close to the end. */
typedef struct {
    uint64_t hash;
    int8_t lower, upper;
} Solved;

/* One thread's own. */
struct Worker {
    alignas(64) Searcher *searcher;
    pthread_t thread;
    Node *shared; /* the nearest shared node above what it is searching */
    uint64_t nodes, next_poll;
    uint8_t killers[PHASES];
    uint64_t evaluations[1 << EVALUATION_BITS];
    Solved solved[1 << SOLVED_BITS];
};

typedef struct {
    int size;
    double deadline;     /* 0 for none */
    uint64_t most_nodes; /* for each thread; 0 for no limit */
    const atomic_bool *stop;
    atomic_bool stopped;

    alignas(64) pthread_mutex_t lock;
    Node *open;
    atomic_uint news; /* changes whenever a waiting thread should look again */
} Team;

/* For a board with one empty square, where each of its four lines is read as one byte. */
typedef struct {
    struct {
        uint64_t squares[4]; /* the others on each line */
        uint8_t places[4];   /* of the empty square along each */
    } lines[SQUARES];
    uint8_t counts[8][128]; /* the discs flipped, by that place and the mover's discs */
} LastFlips;

struct Searcher {
    Coder coder;
    LastFlips last_flips;
    const Model *model;
    const Kernel *kernel;
    Table table;
    Worker *workers;
    int max_workers, ready_workers;
    /* model_spread in units of score, by empty squares and depth */
    struct {
        int16_t at_once, after_probe;
    } spreads[PHASES][PHASES];
    Team team;
};

/* NULL if the weights are not a Model, or `memory` is too little. */
Searcher *searcher_open(Weights weights, size_t memory);
void searcher_close(Searcher *searcher);

static inline void node_note(Node *node, const Move *move, int score)
{
    if (score > node->best) {
        node->best = score;
        node->best_square = move->square;
        node->alpha = greater(node->alpha, score);
    }
}
