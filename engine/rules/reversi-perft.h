/* Compiled twice: by reversi.c for any processor, and by reversi-avx2.c. A pass counts as an
 * action, and a finished game as one leaf. */
#pragma once

#include "engine/rules/bitboard.h"

uint64_t reversi_perft_avx2(Discs discs, int depth);

enum { MOST_ACTIONS = 64 };

/* Writes the board after each action, and returns the end of the list. A finished game passes for
 * ever, which keeps it to one leaf. */
static inline Discs *list_next(Discs discs, uint64_t moves, Discs *list)
{
    if (!moves)
        *list++ = discs_passed(discs);
    for (; moves; moves &= moves - 1)
        *list++ = discs_played(discs, bitboard_first(moves));
    return list;
}

/* Ply by ply, so that no step waits for the one before it. */
static __attribute__((noinline)) uint64_t count_three_plies(Discs discs)
{
    Discs first[MOST_ACTIONS], second[MOST_ACTIONS * MOST_ACTIONS], *end = second;
    uint64_t replies[MOST_ACTIONS], leaves = 0;
    int count = (int)(list_next(discs, discs_moves(discs), first) - first);
    for (int i = 0; i < count; i++)
        replies[i] = discs_moves(first[i]);
    for (int i = 0; i < count; i++)
        end = list_next(first[i], replies[i], end);
    for (const Discs *last = second; last < end; last++) {
        uint64_t moves = discs_moves(*last);
        leaves += (uint64_t)bitboard_count(moves) + !moves;
    }
    return leaves;
}

static uint64_t count_leaves(Discs discs, int depth)
{
    if (depth == 0)
        return 1;
    if (depth == 3)
        return count_three_plies(discs);

    Discs list[MOST_ACTIONS], *end = list_next(discs, discs_moves(discs), list);
    uint64_t leaves = 0;
    for (const Discs *next = list; next < end; next++)
        leaves += count_leaves(*next, depth - 1);
    return leaves;
}
