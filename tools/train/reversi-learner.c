/* Stochastic gradient descent on the model that engine/search/reversi/model.h describes. */
#include "tools/train/reversi-train.h"

#include <math.h>
#include <stdlib.h>

/* With no fused multiplication, both versions give the same numbers. */
#if defined(__x86_64__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

enum { VIEW_ROWS = PATTERNS + 5, BATCH = 64 };

static const float row_limit = (float)INT8_MAX / ROW_UNIT;
static const float phase_limit = 4;  /* keeps the engine's sums within 32 bits */
static const float error_limit = 12; /* in discs: a rare wipe-out must not undo the rest */

/* The patterns that their corner's diagonal maps onto themselves, with squares off it. */
static const int symmetric[] = {0, 14, 15};

typedef struct {
    int rows[VIEWS][VIEW_ROWS];
    int empties;
    float sums[VIEWS][LANES];
} Pass;

ALWAYS_INLINE float limited(float value, float limit)
{
    value = value < limit ? value : limit;
    return value > -limit ? value : -limit;
}

static float random_within(float limit, uint64_t *random)
{
    return limit * (float)((double)search_random(random) / 0x1p63 - 1);
}

static void pair_pattern(Learner *learner, const Pattern *pattern)
{
    int digits[SQUARES] = {0}, codes = 1;
    for (const char *name = pattern->squares; *name; name += 2, codes *= 3)
        digits[(name[0] - 'a') * 8 + name[1] - '1'] = codes;
    for (int code = 0; code < codes; code++) {
        int image = 0, rest = code;
        for (const char *name = pattern->squares; *name; name += 2, rest /= 3)
            image += rest % 3 * digits[(name[1] - '1') * 8 + name[0] - 'a'];
        learner->twins[pattern->rows + code] = pattern->rows + lesser(code, image);
    }
}

static void pair_access(Learner *learner, int first_row)
{
    for (int moves = 0; moves < 512; moves++) {
        int image = 0;
        for (int bit = 0; bit < 9; bit++)
            image |= (moves >> bit & 1) << (bit % 3 * 3 + bit / 3);
        learner->twins[first_row + moves] = first_row + lesser(moves, image);
    }
}

Learner *learner_new(uint64_t *random)
{
    Learner *learner = g_aligned_alloc0(1, sizeof *learner, alignof(Learner));
    coder_init(&learner->coder);
    for (int row = 0; row < ROWS; row++)
        learner->twins[row] = row;
    for (size_t i = 0; i < G_N_ELEMENTS(symmetric); i++)
        pair_pattern(learner, &patterns[symmetric[i]]);
    pair_access(learner, ROWS_OWN_ACCESS);
    pair_access(learner, ROWS_OTHER_ACCESS);

    /* Lanes that start alike would stay alike. */
    Network *network = &learner->network;
    for (int lane = 0; lane < LANES; lane++) {
        for (int row = 0; row < ROWS; row++)
            network->rows[row][lane] = random_within(0.03F, random);
        float positive = lane % 2 ? 1 : -1;
        float plain = random_within(0.3F, random) - positive / 4;
        for (int phase = 0; phase < PHASES; phase++) {
            network->phases[phase].plain[lane] = plain;
            network->phases[phase].positive[lane] = positive;
        }
    }
    return learner;
}

ALWAYS_INLINE void select_rows(const Learner *learner, Discs discs, Pass *pass)
{
    Codes codes;
    codes_of(&learner->coder, discs, &codes);
    Extras extras = extras_of(discs, discs_moves(discs), discs_moves(discs_passed(discs)));
    pass->empties = empties_of(discs);
    for (int view = 0; view < VIEWS; view++) {
        int *rows = pass->rows[view];
        for (int i = 0; i < PATTERNS; i++)
            *rows++ = patterns[i].rows + codes.of[view][i];
        for (size_t i = 0; i < G_N_ELEMENTS(symmetric); i++)
            pass->rows[view][symmetric[i]] = learner->twins[pass->rows[view][symmetric[i]]];
        *rows++ = learner->twins[extras.own_access[view]];
        *rows++ = learner->twins[extras.other_access[view]];
        *rows++ = extras.own_mobility;
        *rows++ = extras.other_mobility;
        *rows = extras.phase;
    }
}

ALWAYS_INLINE void prefetch_rows(const Learner *learner, const Pass *pass)
{
    for (int view = 0; view < VIEWS; view++)
        for (int i = 0; i < PATTERNS; i++) {
            __builtin_prefetch(learner->network.rows[pass->rows[view][i]]);
            __builtin_prefetch(&learner->steps[pass->rows[view][i]]);
        }
}

ALWAYS_INLINE float forward(const Network *network, Pass *restrict pass)
{
    const float *plain = network->phases[pass->empties].plain;
    const float *positive = network->phases[pass->empties].positive;
    float worth[LANES] = {0}, total = 0;
    for (int view = 0; view < VIEWS; view++) {
        float *sum = pass->sums[view];
        for (int lane = 0; lane < LANES; lane++) {
            float value = 0;
#pragma GCC unroll 32
            for (int i = 0; i < VIEW_ROWS; i++)
                value += network->rows[pass->rows[view][i]][lane];
            sum[lane] = value;
            worth[lane] += value * plain[lane] + (value + fabsf(value)) / 2 * positive[lane];
        }
    }
    for (int lane = 0; lane < LANES; lane++)
        total += worth[lane];
    return total;
}

ALWAYS_INLINE void backward(Learner *learner, const Pass *restrict pass, float error, float rate)
{
    float *plain = learner->network.phases[pass->empties].plain;
    float *positive = learner->network.phases[pass->empties].positive;
    for (int view = 0; view < VIEWS; view++) {
        float slope[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            float sum = pass->sums[view][lane], open = copysignf(0.5F, sum) + 0.5F;
            slope[lane] = error * (plain[lane] + open * positive[lane]);
            plain[lane] = limited(plain[lane] + rate * error * sum, phase_limit);
            positive[lane] = limited(positive[lane] + rate * error * sum * open, phase_limit);
        }
        for (int i = 0; i < VIEW_ROWS; i++) {
            float step = learner->steps[pass->rows[view][i]];
            float *row = learner->network.rows[pass->rows[view][i]];
            for (int lane = 0; lane < LANES; lane++)
                row[lane] = limited(row[lane] + step * slope[lane], row_limit);
        }
    }
}

VECTORISED double learner_meet(Learner *learner, const Sample *samples, size_t count)
{
    /* A share of the samples tells as much as all of them. It is prime, to meet every phase. */
    enum { STRIDE = 7 };
    double squares = 0;
    for (size_t i = 0; i < count; i += STRIDE) {
        Pass pass;
        select_rows(learner, samples[i].discs, &pass);
        double error = samples[i].value - forward(&learner->network, &pass);
        squares += error * error;
        for (int view = 0; view < VIEWS; view++)
            for (int j = 0; j < VIEW_ROWS; j++)
                learner->network.visits[pass.rows[view][j]]++;
    }
    return squares * STRIDE / (double)count;
}

/* Rare rows take longer steps. */
static void set_steps(Learner *learner, double rate)
{
    const float *visits = learner->network.visits;
    double all = 0;
    for (int phase = 0; phase < PHASES; phase++)
        all += visits[ROWS_PHASE + phase];
    for (int row = 0; row < ROWS; row++)
        learner->steps[row] = (float)(rate * pow(1 + visits[row] / all * 10000, -0.4));
}

VECTORISED void learner_learn(Learner *learner, const Sample *samples, size_t count, size_t lessons,
                              double rate, uint64_t *random)
{
    set_steps(learner, rate);
    for (size_t done = 0; done < lessons; done += BATCH) {
        /* Fetched together, their cache misses overlap. */
        Sample batch[BATCH];
        for (int i = 0; i < BATCH; i++)
            batch[i] = samples[(search_random(random) >> 32) * count >> 32];
        Pass passes[BATCH];
        for (int i = 0; i < BATCH; i++)
            select_rows(learner, batch[i].discs, &passes[i]);
        for (int i = 0; i < BATCH; i++) {
            float error = batch[i].value - forward(&learner->network, &passes[i]);
            prefetch_rows(learner, &passes[(i + 1) % BATCH]);
            backward(learner, &passes[i], limited(error, error_limit), (float)rate / 400);
        }
    }
}

void learner_export(const Learner *learner, Model *model)
{
    const Network *network = &learner->network;
    for (int row = 0; row < ROWS; row++)
        for (int lane = 0; lane < LANES; lane++)
            model->rows[row][lane] =
                (int8_t)lrintf(network->rows[learner->twins[row]][lane] * ROW_UNIT);
    for (int phase = 0; phase < PHASES; phase++) {
        /* No game has so many empty squares, but a board that is set up by hand can. */
        int trained = lesser(phase, empties_of(FIRST_DISCS));
        for (int lane = 0; lane < LANES; lane++) {
            model->phases[phase].plain[lane] =
                (int16_t)lrintf(network->phases[trained].plain[lane] * PHASE_UNIT);
            model->phases[phase].positive[lane] =
                (int16_t)lrintf(network->phases[trained].positive[lane] * PHASE_UNIT);
        }
    }
    model->magic = MODEL_MAGIC;
}
