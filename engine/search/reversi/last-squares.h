/* Part of the kernel: the last few empty squares, where sorting moves costs more than it saves.
 *
 * Scores are in whole discs. Each function tells whether the result is above `alpha`, and returns a
 * bound that proves it. */
#pragma once

#include "engine/search/reversi/searcher.h"

enum { NO_MARGIN = -SQUARES - 1 };

/* How many discs a move to the last empty square flips. */
ALWAYS_INLINE int last_flips(const Worker *worker, Discs discs, int square)
{
#ifdef USE_AVX512 /* some processors with only AVX2 are very slow at this instruction */
    const LastFlips *last = &worker->searcher->last_flips;
    int count = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        count += last->counts[last->lines[square].places[i]]
                             [_pext_u64(discs.own, last->lines[square].squares[i])];
    return count;
#else
    return bitboard_count(discs_flips(discs, square));
#endif
}

ALWAYS_INLINE int solve_1(Worker *worker, Discs discs, int alpha, int square)
{
    worker->nodes++;
    int margin = 2 * bitboard_count(discs.own) - SQUARES + 2; /* with the last square */
    int flips = last_flips(worker, discs, square);
    int unplayed = margin > 0 ? margin : margin - 2;
#ifdef USE_AVX512 /* where counting costs less than a branch that is guessed wrong */
    int replies = last_flips(worker, discs_passed(discs), square) & -(unplayed > alpha);
    int passed = replies ? margin - 2 - 2 * replies : unplayed;
    return passed + ((margin + 2 * flips - passed) & -(flips > 0));
#else
    if (flips)
        return margin + 2 * flips;
    if (unplayed <= alpha)
        return unplayed;
    flips = last_flips(worker, discs_passed(discs), square);
    return flips ? margin - 2 - 2 * flips : unplayed;
#endif
}

/* NO_MARGIN if there is no move. */
ALWAYS_INLINE int try_2(Worker *worker, Discs discs, int alpha, int first, int second)
{
    int best = NO_MARGIN;
    uint64_t flips = discs_flips(discs, first), later = discs_flips(discs, second);
    worker->nodes++;
    if (flips) {
        best = -solve_1(worker, discs_flipped(discs, first, flips), ~alpha, second);
        if (best > alpha)
            return best;
    }
    if (later)
        best = greater(best, -solve_1(worker, discs_flipped(discs, second, later), ~alpha, first));
    return best;
}

ALWAYS_INLINE int solve_2(Worker *worker, Discs discs, int alpha, uint64_t empty)
{
    int first = bitboard_first(empty), second = bitboard_first(empty & (empty - 1));
    int best = try_2(worker, discs, alpha, first, second);
    if (best != NO_MARGIN)
        return best;
    best = try_2(worker, discs_passed(discs), ~alpha, first, second);
    return best != NO_MARGIN ? -best : final_margin(discs);
}

ALWAYS_INLINE uint64_t preferring(uint64_t moves, uint64_t better)
{
    return moves & better ? moves & better : moves;
}

static int solve_3(Worker *worker, Discs discs, int alpha, uint64_t odd)
{
    uint64_t empty = discs_empty(discs), moves = discs_moves(discs);
    worker->nodes++;
    if (!moves)
        return discs_moves(discs_passed(discs)) ? -solve_3(worker, discs_passed(discs), ~alpha, odd)
                                                : final_margin(discs);

    int best = NO_MARGIN;
    do {
        int square = bitboard_first(preferring(moves, odd));
        moves ^= bitboard_bit(square);
        best = greater(best, -solve_2(worker, discs_played(discs, square), ~alpha,
                                      empty ^ bitboard_bit(square)));
    } while (moves && best <= alpha);
    return best;
}

/* The most that the mover can get, given the other's stable discs, if that may be at most `alpha`.
 * Otherwise SQUARES. */
ALWAYS_INLINE int stability_ceiling(Discs discs, int alpha, int empties)
{
    if (alpha < 2 * empties - 6 || SQUARES - 2 * bitboard_count(discs.other) > alpha - 8)
        return SQUARES;
    return SQUARES - 2 * bitboard_count(stable_discs(discs.other, discs_empty(discs)));
}

/* Four or more empty squares. `moves` are the mover's, and `odd` the odd quadrants. */
static int solve_few(Worker *worker, Discs discs, int alpha, uint64_t moves, uint64_t odd)
{
    worker->nodes++;
    if (!moves) {
        moves = discs_moves(discs_passed(discs));
        return moves ? -solve_few(worker, discs_passed(discs), ~alpha, moves, odd)
                     : final_margin(discs);
    }
    int empties = empties_of(discs);
    int ceiling = stability_ceiling(discs, alpha, empties);
    if (ceiling <= alpha)
        return ceiling;

    int best = NO_MARGIN;
    do {
        uint64_t choice = preferring(preferring(moves, odd), CORNER_SQUARES);
        int square = bitboard_first(preferring(choice, ~RISKY_SQUARES));
        moves ^= bitboard_bit(square);
        Discs next = discs_played(discs, square);
        uint64_t next_odd = odd ^ quadrant_of(square);
        best = greater(best, empties == 4
                                 ? -solve_3(worker, next, ~alpha, next_odd)
                                 : -solve_few(worker, next, ~alpha, discs_moves(next), next_odd));
    } while (moves && best <= alpha);
    return best;
}
