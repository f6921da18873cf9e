/* Reversi moves on 64-bit boards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
 *
 * A file that includes avx2-begin.h first gets the same functions in AVX2. */
#pragma once

#include <stdint.h>

/* `own` belongs to the player on move. */
typedef struct {
    uint64_t own, other;
} Discs;

/* A run that touches the a or h file cannot be enclosed sideways, so masking those files also
 * keeps shifts from wrapping round the board. */
#define BITBOARD_INNER_FILES UINT64_C(0x7e7e7e7e7e7e7e7e)

#ifdef USE_AVX2
#include "engine/rules/vector/bitboard-avx2.h"
#else

/* The discs of `through` that lie in an unbroken row from any of `from`, towards higher bits. */
static inline uint64_t bitboard_run_up(uint64_t from, uint64_t through, int step)
{
    uint64_t pairs = through & (through << step);
    uint64_t run = through & (from << step);
    run |= through & (run << step);
    run |= pairs & (run << 2 * step);
    return run | (pairs & (run << 2 * step));
}

static inline uint64_t bitboard_run_down(uint64_t from, uint64_t through, int step)
{
    uint64_t pairs = through & (through >> step);
    uint64_t run = through & (from >> step);
    run |= through & (run >> step);
    run |= pairs & (run >> 2 * step);
    return run | (pairs & (run >> 2 * step));
}

static inline uint64_t bitboard_line_moves(uint64_t own, uint64_t through, int step)
{
    return bitboard_run_up(own, through, step) << step |
           bitboard_run_down(own, through, step) >> step;
}

static inline uint64_t bitboard_moves(uint64_t own, uint64_t other)
{
    uint64_t inner = other & BITBOARD_INNER_FILES;
    return (bitboard_line_moves(own, inner, 1) | bitboard_line_moves(own, inner, 7) |
            bitboard_line_moves(own, other, 8) | bitboard_line_moves(own, inner, 9)) &
           ~(own | other);
}

static inline uint64_t bitboard_line_flips(uint64_t move, uint64_t own, uint64_t through, int step)
{
    uint64_t up = bitboard_run_up(move, through, step);
    uint64_t down = bitboard_run_down(move, through, step);
    return ((up << step) & own ? up : 0) | ((down >> step) & own ? down : 0);
}

static inline uint64_t bitboard_flips(int square, uint64_t own, uint64_t other)
{
    uint64_t move = UINT64_C(1) << square;
    uint64_t inner = other & BITBOARD_INNER_FILES;
    return bitboard_line_flips(move, own, inner, 1) | bitboard_line_flips(move, own, inner, 7) |
           bitboard_line_flips(move, own, other, 8) | bitboard_line_flips(move, own, inner, 9);
}

#endif

static inline uint64_t bitboard_bit(int square)
{
    return UINT64_C(1) << square;
}

static inline int bitboard_count(uint64_t squares)
{
    return __builtin_popcountll(squares);
}

/* There must be one. */
static inline int bitboard_first(uint64_t squares)
{
    return __builtin_ctzll(squares);
}

static inline uint64_t discs_empty(Discs discs)
{
    return ~(discs.own | discs.other);
}

static inline uint64_t discs_moves(Discs discs)
{
    return bitboard_moves(discs.own, discs.other);
}

static inline uint64_t discs_flips(Discs discs, int square)
{
    return bitboard_flips(square, discs.own, discs.other);
}

static inline Discs discs_passed(Discs discs)
{
    return (Discs){discs.other, discs.own};
}

static inline Discs discs_flipped(Discs discs, int square, uint64_t flips)
{
    return (Discs){discs.other ^ flips, discs.own ^ flips ^ bitboard_bit(square)};
}

static inline Discs discs_played(Discs discs, int square)
{
    return discs_flipped(discs, square, discs_flips(discs, square));
}
