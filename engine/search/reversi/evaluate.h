/* Part of the kernel: what a board is worth without a search. See model.h. */
#pragma once

#include "engine/search/reversi/searcher.h"

#ifdef USE_AVX2

typedef __m256i Lanes;

ALWAYS_INLINE Lanes lanes_load(const int8_t row[LANES])
{
    return _mm256_cvtepi8_epi16(_mm_load_si128((const __m128i *)row));
}

ALWAYS_INLINE Lanes lanes_add(Lanes a, Lanes b)
{
    return _mm256_add_epi16(a, b);
}

ALWAYS_INLINE Lanes lanes_positive(Lanes lanes)
{
    return _mm256_max_epi16(lanes, _mm256_setzero_si256());
}

ALWAYS_INLINE int lanes_worth(Lanes lanes, const int16_t weights[LANES])
{
    __m256i pairs = _mm256_madd_epi16(lanes, _mm256_load_si256((const __m256i *)weights));
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
}

#else

typedef struct {
    int16_t at[LANES];
} Lanes;

ALWAYS_INLINE Lanes lanes_load(const int8_t row[LANES])
{
    Lanes lanes;
    for (int i = 0; i < LANES; i++)
        lanes.at[i] = (int16_t)row[i];
    return lanes;
}

ALWAYS_INLINE Lanes lanes_add(Lanes a, Lanes b)
{
    for (int i = 0; i < LANES; i++)
        a.at[i] += b.at[i];
    return a;
}

ALWAYS_INLINE Lanes lanes_positive(Lanes lanes)
{
    for (int i = 0; i < LANES; i++)
        lanes.at[i] = (int16_t)greater(lanes.at[i], 0);
    return lanes;
}

ALWAYS_INLINE int lanes_worth(Lanes lanes, const int16_t weights[LANES])
{
    int sum = 0;
    for (int i = 0; i < LANES; i++)
        sum += lanes.at[i] * weights[i];
    return sum;
}

#endif

static int weigh(const Searcher *searcher, Discs discs)
{
    uint64_t own_moves = discs_moves(discs), other_moves = discs_moves(discs_passed(discs));
    if (!own_moves)
        return other_moves ? -weigh(searcher, discs_passed(discs)) : final_margin(discs) * DISC;

    const Model *model = searcher->model;
    Codes codes;
    codes_of(&searcher->coder, discs, &codes);
    Extras extras = extras_of(discs, own_moves, other_moves);
    Lanes shared = lanes_add(lanes_load(model->rows[extras.own_mobility]),
                             lanes_load(model->rows[extras.other_mobility]));
    shared = lanes_add(shared, lanes_load(model->rows[extras.phase]));

    Lanes plain = {0}, positive = {0};
    for (int view = 0; view < VIEWS; view++) {
        Lanes sum = lanes_add(shared, lanes_load(model->rows[extras.own_access[view]]));
        sum = lanes_add(sum, lanes_load(model->rows[extras.other_access[view]]));
#pragma GCC unroll 16
        for (int i = 0; i < PATTERNS; i++)
            sum = lanes_add(sum, lanes_load((model->rows + patterns[i].rows)[codes.of[view][i]]));
        plain = lanes_add(plain, sum);
        positive = lanes_add(positive, lanes_positive(sum));
    }

    int empties = empties_of(discs);
    int worth = lanes_worth(plain, model->phases[empties].plain) +
                lanes_worth(positive, model->phases[empties].positive);
    return clamped(worth / (ROW_UNIT * PHASE_UNIT / DISC), SCORE_MAX - 1);
}

/* Sorting, probing and deepening all come back to the same boards. */
static inline int evaluate(Worker *worker, Discs discs)
{
    uint64_t hash = hash_of(discs);
    uint64_t *cached = &worker->evaluations[hash >> (64 - EVALUATION_BITS)];
    if ((*cached ^ hash << 16) >> 16)
        *cached = hash << 16 | (uint16_t)weigh(worker->searcher, discs);
    return (int16_t)*cached;
}
