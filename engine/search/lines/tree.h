/* Principal-variation search. It prunes, so even a score that says "won" is only an opinion: proofs
 * come from each game's solver. */
#pragma once

#include "engine/search/lines/network.h"
#include "engine/search/lines/table.h"

enum { MAX_DEPTH = 60, MAX_PLY = 100 };

/* One thread's share of a search. */
typedef struct {
    Evaluator evaluator;
    const Rules *rules;
    Lines *board;
    Budget budget;
    const Table *table;
    int sight; /* the longest quick win that it notices, in plies */
    int evaluations[MAX_PLY];
    int16_t history[2][CELLS]; /* by colour: how well a move has done lately */
} Worker;

static inline bool lines_can_play(const Worker *worker, int cell)
{
    return worker->board->empty[cell] && worker->rules->allows(worker->board, cell);
}

/* The score of the move to `cell`, for the side that plays it. `depth` is what remains after it.
 * The move is first tried with a null window and `reduction` less, unless it is `first`. */
typedef struct {
    int cell, depth, reduction;
    bool first;
    bool cuts; /* whether the position after it is expected to fail high */
} Trial;

int lines_try_move(Worker *worker, Trial trial, int alpha, int beta);

/* For the move that comes after `tried` others, and is ranked `gap` below the best. */
int lines_reduction(int depth, int tried, int gap);
