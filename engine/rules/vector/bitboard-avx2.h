/* For bitboard.h. Each of the four lanes follows one direction. */
#pragma once

static inline __m256i lanes_steps(void)
{
    return _mm256_setr_epi64x(1, 7, 8, 9);
}

static inline __m256i lanes_all(uint64_t squares)
{
    return _mm256_set1_epi64x((long long)squares);
}

static inline __m256i lanes_enclosable(uint64_t other)
{
    const long long inner = (long long)BITBOARD_INNER_FILES;
    return lanes_all(other) & _mm256_setr_epi64x(inner, inner, -1, inner);
}

static inline uint64_t lanes_union(__m256i lanes)
{
    __m128i half = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
    return (uint64_t)_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}

static inline uint64_t bitboard_moves(uint64_t own, uint64_t other)
{
    __m256i step = lanes_steps(), twice = step + step;
    __m256i from = lanes_all(own), through = lanes_enclosable(other);
    __m256i pairs_up = through & _mm256_sllv_epi64(through, step);
    __m256i pairs_down = _mm256_srlv_epi64(pairs_up, step);

    __m256i up = through & _mm256_sllv_epi64(from, step);
    __m256i down = through & _mm256_srlv_epi64(from, step);
    up |= through & _mm256_sllv_epi64(up, step);
    down |= through & _mm256_srlv_epi64(down, step);
    up |= pairs_up & _mm256_sllv_epi64(up, twice);
    down |= pairs_down & _mm256_srlv_epi64(down, twice);
    up |= pairs_up & _mm256_sllv_epi64(up, twice);
    down |= pairs_down & _mm256_srlv_epi64(down, twice);
    return lanes_union(_mm256_sllv_epi64(up, step) | _mm256_srlv_epi64(down, step)) &
           ~(own | other);
}

/* The rays may wrap round the board, because every run stops at its edge. */
static inline uint64_t bitboard_flips(int square, uint64_t own, uint64_t other)
{
    const __m256i from_a1 =
        _mm256_setr_epi64x(0xfe, 0x0002040810204080, 0x0101010101010100, ~0x7fbfdfeff7fbfdff);
    const __m256i from_h8 = _mm256_setr_epi64x(0x7f00000000000000, 0x0102040810204000,
                                               0x0080808080808080, 0x0040201008040201);
    __m256i zero = _mm256_setzero_si256();
    __m256i ends = lanes_all(own), through = lanes_enclosable(other);
    __m256i shift = lanes_all((uint64_t)square);

    /* Subtracting one borrows up to the nearest stop. */
    __m256i ray = _mm256_sllv_epi64(from_a1, shift);
    __m256i stops = _mm256_andnot_si256(through, ray);
    __m256i borrowed = _mm256_add_epi64(stops, lanes_all(UINT64_MAX));
    __m256i end = _mm256_andnot_si256(borrowed, stops & ends);
    __m256i up = _mm256_andnot_si256(_mm256_cmpeq_epi64(end, zero), borrowed & ray & through);

    ray = _mm256_srlv_epi64(from_h8, shift ^ lanes_all(63));
    stops = _mm256_andnot_si256(through, ray);
#ifdef USE_AVX512
    end = _mm256_srlv_epi64(lanes_all(UINT64_C(1) << 63), _mm256_lzcnt_epi64(stops)) & ends;
    return lanes_union(up | (ray & through & (zero - end)));
#else
    /* Downwards, each stop casts a shadow instead. */
    __m256i step = lanes_steps();
    stops |= _mm256_srlv_epi64(stops, step);
    stops |= _mm256_srlv_epi64(stops, step + step);
    stops |= _mm256_srlv_epi64(stops, step + step + step + step);
    __m256i run = _mm256_andnot_si256(stops, ray);
    end = _mm256_srlv_epi64(run, step) & ends;
    return lanes_union(up | _mm256_andnot_si256(_mm256_cmpeq_epi64(end, zero), run));
#endif
}
