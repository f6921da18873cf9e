#include "engine/rules/vector/avx2-begin.h"

#include "engine/rules/reversi-perft.h"

uint64_t reversi_perft_avx2(Discs discs, int depth)
{
    return count_leaves(discs, depth);
}

#include "engine/rules/vector/avx2-end.h"
