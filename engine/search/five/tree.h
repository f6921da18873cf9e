/* Principal-variation search. It prunes, so even a score that says "won" is only an opinion: proofs
 * come from solver.h. */
#pragma once

#include "engine/search/five/fours.h"
#include "engine/search/five/network.h"
#include "engine/search/five/table.h"

enum {
    PLY = 16, /* depths are in fractions of a ply */
    MAX_DEPTH = 60,
    MAX_PLY = 100,
};

/* One thread's share of a search. */
typedef struct {
    Evaluator evaluator;
    Board board;
    Budget budget;
    const Table *table;
    int sight; /* the longest win by fours that it notices, in plies */
    int evaluations[MAX_PLY];
    int16_t history[2][CELLS]; /* by colour: how well a move has done lately */
} Worker;

/* The score of the move to `cell`, for the side that plays it. `depth` is what remains after it.
 * The move is first tried with a null window and `reduction` less, unless it is `first`. */
typedef struct {
    int cell, depth, reduction;
    bool first;
    bool cuts; /* whether the position after it is expected to fail high */
} Trial;

int five_try_move(Worker *worker, Trial trial, int alpha, int beta);

/* For the move that comes after `tried` others, and is ranked `gap` below the best. */
int five_reduction(int depth, int tried, int gap);
