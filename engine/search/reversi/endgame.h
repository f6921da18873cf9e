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
    return -16 * bitboard_count(replies) - 12 * bitboard_count(replies & CORNER_SQUARES) -
           3 * bitboard_count(frontier) + 8 * (int)(CORNER_SQUARES >> square & 1) -
           2 * (int)(RISKY_SQUARES >> square & 1);
}

static int solve(Worker *worker, Discs discs, int alpha, uint64_t moves, uint64_t odd);

ALWAYS_INLINE int solve_child(Worker *worker, const Child *child, int alpha, uint64_t odd)
{
    return empties_of(child->next) <= FEW_EMPTIES
               ? -solve_few(worker, child->next, ~alpha, child->replies, odd)
               : -solve(worker, child->next, ~alpha, child->replies, odd);
}

/* A key holds a rank, above a square, above the move's place in the lists. So the best is found
 * without branches. */
enum { KEY_TOP = 4096, MOST_CHOICES = 16 };

typedef struct {
    alignas(64) uint64_t own[MOST_CHOICES], other[MOST_CHOICES], replies[MOST_CHOICES];
    unsigned keys[MOST_CHOICES];
    int count;
} Choices;

#ifdef USE_AVX512
#include "engine/search/reversi/choices-avx512.h"
#else

/* Returns the greatest key. */
ALWAYS_INLINE unsigned list_choices(Choices *choices, Discs discs, uint64_t moves, uint64_t odd)
{
    unsigned top = 0;
    int count = 0;
    for (; moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        Discs next = discs_played(discs, square);
        uint64_t replies = discs_moves(next);
        choices->own[count] = next.own;
        choices->other[count] = next.other;
        choices->replies[count] = replies;
        int rank = quickness(square, next, replies) + 8 * (int)(odd >> square & 1);
        unsigned key = (unsigned)(((KEY_TOP / 2 + rank) * SQUARES + square) * MOST_CHOICES + count);
        choices->keys[count++] = key;
        top = key > top ? key : top;
    }
    choices->count = count;
    return top;
}

/* 0 if there is none. */
ALWAYS_INLINE unsigned key_after(const Choices *choices, unsigned tried)
{
    unsigned top = 0;
    for (int i = 0; i < choices->count; i++) {
        unsigned key = choices->keys[i] < tried ? choices->keys[i] : 0;
        top = key > top ? key : top;
    }
    return top;
}

#endif

static int solve(Worker *worker, Discs discs, int alpha, uint64_t moves, uint64_t odd)
{
    worker->nodes++;
    if (!moves) {
        moves = discs_moves(discs_passed(discs));
        return moves ? -solve(worker, discs_passed(discs), ~alpha, moves, odd)
                     : final_margin(discs);
    }
    int ceiling = stability_ceiling(discs, alpha, empties_of(discs));
    if (ceiling <= alpha)
        return ceiling;

    /* The slot comes from memory while the moves are ranked. */
    uint64_t hash = hash_of(discs);
    Solved *slot = &worker->solved[hash >> (64 - SOLVED_BITS)];
    __builtin_prefetch(slot);
    Choices choices;
    unsigned key = list_choices(&choices, discs, moves, odd);
    Solved known = slot->hash == hash ? *slot : (Solved){hash, -SQUARES, SQUARES};
    if (known.lower > alpha || known.upper <= alpha)
        return known.lower > alpha ? known.lower : known.upper;

    int best = NO_MARGIN;
    for (; key; key = key_after(&choices, key)) {
        int square = (int)(key / MOST_CHOICES % SQUARES), at = (int)(key % MOST_CHOICES);
        Child child = {{choices.own[at], choices.other[at]}, choices.replies[at]};
        best = greater(best, solve_child(worker, &child, alpha, odd ^ quadrant_of(square)));
        if (best > alpha)
            break;
    }
    *slot = best > alpha ? (Solved){hash, (int8_t)best, known.upper}
                         : (Solved){hash, known.lower, (int8_t)best};
    return best;
}

/* From four to MOST_CHOICES squares must be empty. */
static int solve_any(Worker *worker, Discs discs, int alpha)
{
    Child child = {discs, discs_moves(discs)};
    return -solve_child(worker, &child, ~alpha, odd_quadrants(discs_empty(discs)));
}
