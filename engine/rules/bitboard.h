/* Reversi moves on 64-bit boards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8. */
#pragma once

#include <stdint.h>

/* A run that touches the a or h file cannot be enclosed sideways, so masking those files also
 * keeps shifts from wrapping round the board. */
#define BITBOARD_INNER_FILES UINT64_C(0x7e7e7e7e7e7e7e7e)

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

/* `move` has one bit set. */
static inline uint64_t bitboard_flips(uint64_t move, uint64_t own, uint64_t other)
{
    uint64_t inner = other & BITBOARD_INNER_FILES;
    return bitboard_line_flips(move, own, inner, 1) | bitboard_line_flips(move, own, inner, 7) |
           bitboard_line_flips(move, own, other, 8) | bitboard_line_flips(move, own, inner, 9);
}
