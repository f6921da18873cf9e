/* Part of the kernel: exact null-window search of a dozen empty squares or so. It keeps to one
 * thread and its own small table, and takes too little time to need stopping. Scores are as in
 * last-squares.h. */
#pragma once

#include "engine/search/reversi/last-squares.h"

enum { FEW_EMPTIES = 5 };

typedef struct {
    Discs next;
    uint64_t replies;
} Child;

/* How well a move promises a short proof: it leaves few replies, and no corners among them. */
ALWAYS_INLINE int quickness(int square, Discs next, uint64_t replies)
{
    uint64_t frontier = neighbours_of(next.other) & discs_empty(next);
    return -16 * (bitboard_count(replies) + bitboard_count(replies & CORNER_SQUARES)) -
           4 * bitboard_count(frontier) + 12 * (int)(CORNER_SQUARES >> square & 1) -
           4 * (int)(RISKY_SQUARES >> square & 1);
}

static int solve(Worker *worker, Discs discs, int alpha, uint64_t moves, uint64_t odd);

ALWAYS_INLINE int solve_child(Worker *worker, const Child *child, int alpha, uint64_t odd)
{
    return empties_of(child->next) <= FEW_EMPTIES
               ? -solve_few(worker, child->next, ~alpha, child->replies, odd)
               : -solve(worker, child->next, ~alpha, child->replies, odd);
}

/* A key holds a rank above a square, so that the greatest is found without branches. */
ALWAYS_INLINE int solve_in_order(Worker *worker, Discs discs, int alpha, uint64_t moves,
                                 uint64_t odd, int *best_square)
{
    Child children[SQUARES];
    unsigned keys[SQUARES], top = 0;
    int count = 0;
    for (; moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        Discs next = discs_played(discs, square);
        children[square] = (Child){next, discs_moves(next)};
        int rank = quickness(square, next, children[square].replies) + 8 * (int)(odd >> square & 1);
        unsigned key = (unsigned)(rank + 4096 + (square == *best_square ? 4096 : 0)) * SQUARES +
                       (unsigned)square;
        keys[count++] = key;
        top = key > top ? key : top;
    }

    int best = NO_MARGIN;
    while (top) {
        int square = (int)(top % SQUARES);
        int score = solve_child(worker, &children[square], alpha, odd ^ quadrant_of(square));
        if (score > alpha) {
            *best_square = square;
            return score;
        }
        best = greater(best, score);
        unsigned tried = top;
        top = 0;
        for (int i = 0; i < count; i++) {
            unsigned key = keys[i] < tried ? keys[i] : 0;
            top = key > top ? key : top;
        }
    }
    return best;
}

static int solve(Worker *worker, Discs discs, int alpha, uint64_t moves, uint64_t odd)
{
    worker->nodes++;
    if (!moves) {
        moves = discs_moves(discs_passed(discs));
        return moves ? -solve(worker, discs_passed(discs), ~alpha, moves, odd)
                     : final_margin(discs);
    }

    uint64_t hash = hash_of(discs);
    Solved *slot = &worker->solved[hash >> (64 - SOLVED_BITS)];
    Solved known = slot->hash == hash ? *slot : (Solved){hash, -SQUARES, SQUARES, NO_SQUARE};
    if (known.lower > alpha)
        return known.lower;
    int ceiling = lesser(known.upper, stability_ceiling(discs, alpha, empties_of(discs)));
    if (ceiling <= alpha)
        return ceiling;

    int square = known.square;
    int best = solve_in_order(worker, discs, alpha, moves, odd, &square);
    known.square = (uint8_t)square;
    if (best > alpha)
        known.lower = (int8_t)best;
    else
        known.upper = (int8_t)best;
    *slot = known;
    return best;
}

/* At least four squares must be empty. */
static int solve_any(Worker *worker, Discs discs, int alpha)
{
    Child child = {discs, discs_moves(discs)};
    return -solve_child(worker, &child, ~alpha, odd_quadrants(discs_empty(discs)));
}
