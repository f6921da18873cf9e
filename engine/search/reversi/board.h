/* What the search knows about a Reversi board beyond its moves. */
#pragma once

#include "engine/rules/bitboard.h"

#include <stdbool.h>

enum {
    SQUARES = 64,
    NO_SQUARE = SQUARES,
    MAX_MOVES = SQUARES, /* a board that is set up by hand need not be reachable */
    DISC = 64,           /* scores are in fractions of a disc */
    SCORE_MAX = SQUARES * DISC,
    SCORE_INFINITE = 4 * SCORE_MAX, /* leaves room for the biases at the root */
};

#define CORNER_SQUARES UINT64_C(0x8100000000000081)
#define RISKY_SQUARES UINT64_C(0x42c300000000c342) /* next to a corner */
#define EDGE_FILES (~BITBOARD_INNER_FILES)
#define EDGE_RANKS UINT64_C(0xff000000000000ff)
#define FILE_A UINT64_C(0x0101010101010101)
#define FILE_H UINT64_C(0x8080808080808080)

#define ALWAYS_INLINE static inline __attribute__((always_inline))

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamped(int value, int limit)
{
    return lesser(greater(value, -limit), limit);
}

static inline int empties_of(Discs discs)
{
    return bitboard_count(discs_empty(discs));
}

/* In whole discs, with the empty squares going to the winner. */
static inline int final_margin(Discs discs)
{
    int lead = bitboard_count(discs.own) - bitboard_count(discs.other);
    return lead + ((lead > 0) - (lead < 0)) * empties_of(discs);
}

static inline uint64_t hash_of(Discs discs)
{
    uint64_t bits = discs.own * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 32) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 29 ^ discs.other) * UINT64_C(0x94d049bb133111eb);
    return (bits ^ bits >> 32) * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint64_t neighbours_of(uint64_t squares)
{
    uint64_t wide = squares | (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >> 1;
    return wide | wide << 8 | wide >> 8;
}

static inline uint64_t quadrant_of(int square)
{
    return UINT64_C(0x0f0f0f0f) << (square & 0x24);
}

/* Whoever plays first in a region with an odd number of empty squares can hope to play last. */
static inline uint64_t odd_quadrants(uint64_t empty)
{
    uint64_t odd = empty ^ empty >> 1;
    odd ^= odd >> 2;
    odd ^= odd >> 8;
    odd ^= odd >> 16;
    return (odd & UINT64_C(0x0000001100000011)) * 0x0f0f0f0f;
}

/* Every square on a line through one of `squares`. A step up must not leave from `last`, nor a step
 * down from `first`. */
ALWAYS_INLINE uint64_t lines_through(uint64_t squares, int step, uint64_t first, uint64_t last)
{
    uint64_t up = ~last, down = ~first;
#pragma GCC unroll 3
    for (int doubling = 0; doubling < 3; doubling++, step *= 2) {
        squares |= (squares & up) << step | (squares & down) >> step;
        up &= up >> step;
        down &= down << step;
    }
    return squares;
}

/* Some of the discs that can never flip: on each of its four lines, such a disc touches the edge or
 * another like it, or the line is full. */
static inline uint64_t stable_discs(uint64_t discs, uint64_t empty)
{
#ifdef USE_AVX2
    typedef uint64_t Four __attribute__((vector_size(32)));
    Four open = {empty, empty, empty, empty}, step = {1, 8, 7, 9};
    Four up = ~(Four){FILE_H, 0, FILE_A, FILE_H}, back = ~(Four){FILE_A, 0, FILE_H, FILE_A};
#pragma GCC unroll 3
    for (int doubling = 0; doubling < 3; doubling++, step *= 2) { /* as lines_through */
        open |= (open & up) << step | (open & back) >> step;
        up &= up >> step;
        back &= back << step;
    }
#else
    uint64_t open[] = {lines_through(empty, 1, FILE_A, FILE_H), lines_through(empty, 8, 0, 0),
                       lines_through(empty, 7, FILE_H, FILE_A),
                       lines_through(empty, 9, FILE_A, FILE_H)};
#endif
    uint64_t across = ~open[0] | EDGE_FILES, down = ~open[1] | EDGE_RANKS;
    uint64_t rising = ~open[2] | EDGE_FILES | EDGE_RANKS;
    uint64_t falling = ~open[3] | EDGE_FILES | EDGE_RANKS;

    uint64_t stable = discs & across & down & rising & falling;
    for (uint64_t before = 0; stable != before;) {
        before = stable;
        stable |= discs & (across | before << 1 | before >> 1) &
                  (down | before << 8 | before >> 8) & (rising | before << 7 | before >> 7) &
                  (falling | before << 9 | before >> 9);
    }
    return stable;
}
