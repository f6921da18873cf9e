/* The weights file, which is used where it lies, and the patterns that select its rows.
 *
 * The board is seen from each of its corners in turn. Each pattern in that view selects a row of
 * small numbers, and the rows are added up. The phase of the game then says what each lane of the
 * sum is worth, both as it stands and where it is positive. */
#pragma once

#include "engine/search/reversi/board.h"

#include <stdalign.h>

enum {
    MODEL_MAGIC = 0x31766572, /* "rev1", which also tells the byte order */
    VIEWS = 4,
    PATTERNS = 16,
    LANES = 16,
    PHASES = SQUARES + 1, /* by the number of empty squares */
    ROW_UNIT = 64,
    PHASE_UNIT = 1024,
    MOBILITY_CAP = 31,
    SPREAD_TERMS = 6,
    CHANCE_TERMS = 3,
};

/* Where each table starts among the rows. */
enum {
    ROWS_SQUARE = 0,
    ROWS_BLOCK = ROWS_SQUARE + 19683,
    ROWS_EDGE = ROWS_BLOCK + 59049,
    ROWS_SECOND = ROWS_EDGE + 59049,
    ROWS_THIRD = ROWS_SECOND + 6561,
    ROWS_FOURTH = ROWS_THIRD + 6561,
    ROWS_DIAGONAL = ROWS_FOURTH + 6561,
    ROWS_BESIDE_DIAGONAL = ROWS_DIAGONAL + 6561,
    ROWS_NEAR_SLANTS = ROWS_BESIDE_DIAGONAL + 2187,
    ROWS_FAR_SLANTS = ROWS_NEAR_SLANTS + 19683,
    ROWS_OWN_ACCESS = ROWS_FAR_SLANTS + 19683, /* the legal moves in the corner's 3 by 3 */
    ROWS_OTHER_ACCESS = ROWS_OWN_ACCESS + 512,
    ROWS_OWN_MOBILITY = ROWS_OTHER_ACCESS + 512,
    ROWS_OTHER_MOBILITY = ROWS_OWN_MOBILITY + MOBILITY_CAP + 1,
    ROWS_PHASE = ROWS_OTHER_MOBILITY + MOBILITY_CAP + 1,
    ROWS = ROWS_PHASE + PHASES,
};

typedef struct {
    alignas(64) int8_t rows[ROWS][LANES];
    alignas(64) struct {
        int16_t plain[LANES], positive[LANES];
    } phases[PHASES];
    float spread[SPREAD_TERMS]; /* see model_spread */
    float chance[CHANCE_TERMS]; /* see model_chance */
    uint32_t magic;
} Model;

typedef struct {
    int rows;
    bool transposed;     /* whether its squares are mirrored in the corner's diagonal */
    const char *squares; /* as seen from a1, the lowest ternary digit first */
} Pattern;

/* Here, so that the compiler sees the offsets as constants. */
static const Pattern patterns[PATTERNS] = {
    {ROWS_SQUARE, false, "a1b1c1a2b2c2a3b3c3"},      {ROWS_BLOCK, false, "e2d2c2e1d1c1b2a2b1a1"},
    {ROWS_BLOCK, true, "e2d2c2e1d1c1b2a2b1a1"},      {ROWS_EDGE, false, "d1e1c1f1b2g2b1g1a1h1"},
    {ROWS_EDGE, true, "d1e1c1f1b2g2b1g1a1h1"},       {ROWS_SECOND, false, "a2b2c2d2e2f2g2h2"},
    {ROWS_SECOND, true, "a2b2c2d2e2f2g2h2"},         {ROWS_THIRD, false, "a3b3c3d3e3f3g3h3"},
    {ROWS_THIRD, true, "a3b3c3d3e3f3g3h3"},          {ROWS_FOURTH, false, "a4b4c4d4e4f4g4h4"},
    {ROWS_FOURTH, true, "a4b4c4d4e4f4g4h4"},         {ROWS_DIAGONAL, false, "a1b2c3d4e5f6g7h8"},
    {ROWS_BESIDE_DIAGONAL, false, "b1c2d3e4f5g6h7"}, {ROWS_BESIDE_DIAGONAL, true, "b1c2d3e4f5g6h7"},
    {ROWS_NEAR_SLANTS, false, "d1c2b3a4e1d2c3b4a5"}, {ROWS_FAR_SLANTS, false, "c1b2a3f1e2d3c4b5a6"},
};

/* Each pattern as a ternary number: 0 for an empty square, 1 for own and 2 for other. */
typedef struct {
    alignas(64) uint16_t of[VIEWS][PATTERNS];
} Codes;

/* What the discs of one rank add to the codes. */
typedef struct {
    Codes ranks[8][256];
} Coder;

void coder_init(Coder *coder);

/* Which rows a board selects, apart from those of its patterns. */
typedef struct {
    int own_access[VIEWS], other_access[VIEWS];
    int own_mobility, other_mobility, phase;
} Extras;

/* The standard deviation, in discs, between a search of `depth` and a shallower `probe`. Its
 * logarithm is linear in these terms. */
void model_spread_terms(int empties, int depth, int probe, double terms[SPREAD_TERMS]);
double model_spread(const Model *model, int empties, int depth, int probe);

/* The chance of winning from a score in discs. Its log-odds are linear in these terms. */
void model_chance_terms(int empties, double score, double terms[CHANCE_TERMS]);
double model_chance(const Model *model, int empties, double score);

/* The shallow search that stands in for a deep one. It ends on the same player's move. */
static inline int probe_depth(int depth)
{
    return depth < 3 ? 0 : depth / 4 * 2 + depth % 2;
}

ALWAYS_INLINE void codes_of(const Coder *coder, Discs discs, Codes *restrict codes)
{
    const Codes *own[8], *other[8];
#pragma GCC unroll 8
    for (int rank = 0; rank < 8; rank++) {
        own[rank] = &coder->ranks[rank][discs.own >> 8 * rank & 0xff];
        other[rank] = &coder->ranks[rank][discs.other >> 8 * rank & 0xff];
    }
#pragma GCC unroll 4
    for (int view = 0; view < VIEWS; view++)
        for (int i = 0; i < PATTERNS; i++) {
            uint16_t ones = 0, twos = 0;
#pragma GCC unroll 8
            for (int rank = 0; rank < 8; rank++) {
                ones += own[rank]->of[view][i];
                twos += other[rank]->of[view][i];
            }
            codes->of[view][i] = (uint16_t)(ones + 2 * twos);
        }
}

/* Views 1 and 3 swap left with right; views 2 and 3 swap top with bottom. */
ALWAYS_INLINE void access_rows(uint64_t moves, int first_row, int rows[VIEWS])
{
    uint64_t mirrored =
        (moves >> 7 & FILE_A) | (moves >> 5 & FILE_A << 1) | (moves >> 3 & FILE_A << 2);
    uint64_t views[VIEWS] = {moves, mirrored, __builtin_bswap64(moves),
                             __builtin_bswap64(mirrored)};
#pragma GCC unroll 4
    for (int view = 0; view < VIEWS; view++) {
        uint64_t seen = views[view];
#ifdef USE_AVX2
        rows[view] = first_row + (int)_pext_u32((uint32_t)seen, 0x070707);
#else
        rows[view] = first_row + (int)((seen & 07) | (seen >> 5 & 070) | (seen >> 10 & 0700));
#endif
    }
}

ALWAYS_INLINE Extras extras_of(Discs discs, uint64_t own_moves, uint64_t other_moves)
{
    Extras extras;
    access_rows(own_moves, ROWS_OWN_ACCESS, extras.own_access);
    access_rows(other_moves, ROWS_OTHER_ACCESS, extras.other_access);
    extras.own_mobility = ROWS_OWN_MOBILITY + lesser(bitboard_count(own_moves), MOBILITY_CAP);
    extras.other_mobility = ROWS_OTHER_MOBILITY + lesser(bitboard_count(other_moves), MOBILITY_CAP);
    extras.phase = ROWS_PHASE + empties_of(discs);
    return extras;
}
