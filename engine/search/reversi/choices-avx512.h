/* For endgame.h: ranks eight moves at once, one in each lane. */
#pragma once

typedef uint64_t Eight __attribute__((vector_size(64)));

ALWAYS_INLINE Eight eight_of(uint64_t squares)
{
    return (Eight)_mm512_set1_epi64((long long)squares);
}

ALWAYS_INLINE Eight eight_count(Eight squares)
{
    return (Eight)_mm512_popcnt_epi64((__m512i)squares);
}

/* Along one line, given its rays from a1 and from h8. See bitboard-avx2.h. */
ALWAYS_INLINE Eight eight_flips(Eight square, uint64_t own, uint64_t through, uint64_t from_a1,
                                uint64_t from_h8)
{
    Eight ray = eight_of(from_a1) << square, stops = ray & ~through, borrowed = stops - 1;
    __mmask8 encloses = _mm512_test_epi64_mask((__m512i)~borrowed, (__m512i)(stops & own));
    Eight up = (Eight)_mm512_maskz_and_epi64(encloses, (__m512i)borrowed, (__m512i)(ray & through));

    ray = eight_of(from_h8) >> (square ^ 63);
    __m512i nearest = _mm512_lzcnt_epi64((__m512i)(ray & ~through));
    Eight end = (Eight)_mm512_srlv_epi64((__m512i)eight_of(bitboard_bit(63)), nearest) & own;
    return up | (ray & through & -end);
}

ALWAYS_INLINE Eight eight_moves(Eight own, Eight through, int step)
{
    Eight pairs_up = through & through << step, pairs_down = pairs_up >> step;
    Eight up = through & own << step, down = through & own >> step;
    up |= through & up << step;
    down |= through & down >> step;
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        up |= pairs_up & up << 2 * step;
        down |= pairs_down & down >> 2 * step;
    }
    return up << step | down >> step;
}

/* As quickness, with the worth of an odd quadrant. */
ALWAYS_INLINE Eight eight_ranks(Eight square, Eight mover, Eight empty, Eight replies, uint64_t odd)
{
    Eight wide = mover | (mover & ~FILE_H) << 1 | (mover & ~FILE_A) >> 1;
    Eight frontier = eight_count((wide | wide << 8 | wide >> 8) & empty);
    Eight corners = eight_count(replies & CORNER_SQUARES);
    return 8 * ((eight_of(CORNER_SQUARES) >> square & 1) + (eight_of(odd) >> square & 1)) -
           2 * (eight_of(RISKY_SQUARES) >> square & 1) - 3 * frontier - 12 * corners -
           16 * eight_count(replies);
}

ALWAYS_INLINE unsigned greatest_key(__m256i top)
{
    __m128i half = _mm_max_epu32(_mm256_castsi256_si128(top), _mm256_extracti128_si256(top, 1));
    half = _mm_max_epu32(half, _mm_unpackhi_epi64(half, half));
    return (unsigned)_mm_cvtsi128_si32(_mm_max_epu32(half, _mm_srli_epi64(half, 32)));
}

ALWAYS_INLINE unsigned list_choices(Choices *choices, Discs discs, uint64_t moves, uint64_t odd)
{
    const Eight lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    const Eight all_squares = UINT64_C(0x0706050403020100) + lanes * UINT64_C(0x0808080808080808);
    __m512i squares = _mm512_maskz_compress_epi8(moves, (__m512i)all_squares);
    uint64_t inner = discs.other & BITBOARD_INNER_FILES;
    __m256i top = _mm256_setzero_si256();
    int count = choices->count = bitboard_count(moves), first = 0;
    do {
        Eight square = (Eight)_mm512_cvtepu8_epi64(_mm512_castsi512_si128(squares));
        Eight flips =
            eight_flips(square, discs.own, inner, 0xfe, 0x7f00000000000000) |
            eight_flips(square, discs.own, inner, 0x0002040810204080, 0x0102040810204000) |
            eight_flips(square, discs.own, discs.other, FILE_A << 8, FILE_H >> 8) |
            eight_flips(square, discs.own, inner, 0x8040201008040200, 0x0040201008040201);
        Eight own = discs.other ^ flips, other = discs.own ^ flips ^ eight_of(1) << square;
        Eight empty = discs_empty(discs) ^ eight_of(1) << square;
        Eight sideways = other & BITBOARD_INNER_FILES;
        Eight replies = empty & (eight_moves(own, sideways, 1) | eight_moves(own, sideways, 7) |
                                 eight_moves(own, other, 8) | eight_moves(own, sideways, 9));
        Eight ranks = KEY_TOP / 2 + eight_ranks(square, other, empty, replies, odd);
        Eight wide_keys = ranks * (SQUARES * MOST_CHOICES) + square * MOST_CHOICES + lanes + first;
        __m256i keys = _mm512_maskz_cvtepi64_epi32((__mmask8)_bzhi_u32(0xff, count - first),
                                                   (__m512i)wide_keys);
        memcpy(choices->own + first, &own, sizeof own);
        memcpy(choices->other + first, &other, sizeof other);
        memcpy(choices->replies + first, &replies, sizeof replies);
        memcpy(choices->keys + first, &keys, sizeof keys);
        top = _mm256_max_epu32(top, keys);
        squares = _mm512_alignr_epi64(squares, squares, 1);
    } while ((first += 8) < count);
    return greatest_key(top);
}

ALWAYS_INLINE unsigned key_after(const Choices *choices, unsigned tried)
{
    __m256i limit = _mm256_set1_epi32((int)tried), top = _mm256_setzero_si256();
    int first = 0;
    do {
        __m256i keys = _mm256_load_si256((const __m256i *)(choices->keys + first));
        top = _mm256_mask_max_epu32(top, _mm256_cmplt_epu32_mask(keys, limit), top, keys);
    } while ((first += 8) < choices->count);
    return greatest_key(top);
}
