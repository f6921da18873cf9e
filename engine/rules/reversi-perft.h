/* Compiled twice: by reversi.c for any processor, and by reversi-avx2.c. */
#pragma once

#include "engine/rules/bitboard.h"

uint64_t reversi_perft_avx2(Discs discs, int depth);

/* A pass counts as an action, and a finished game as one leaf. */
static inline uint64_t count_last_actions(Discs discs)
{
    uint64_t moves = discs_moves(discs);
    return (uint64_t)bitboard_count(moves) + !moves;
}

static uint64_t count_leaves(Discs discs, int depth)
{
    if (depth == 0)
        return 1;
    uint64_t moves = discs_moves(discs);
    if (!moves)
        return discs_moves(discs_passed(discs)) ? count_leaves(discs_passed(discs), depth - 1) : 1;

    uint64_t leaves = 0;
    for (; moves; moves &= moves - 1) {
        Discs next = discs_played(discs, bitboard_first(moves));
        leaves += depth == 2 ? count_last_actions(next) : count_leaves(next, depth - 1);
    }
    return leaves;
}
