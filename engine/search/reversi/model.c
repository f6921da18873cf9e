#include "engine/search/reversi/model.h"

#include <math.h>
#include <string.h>

static void mark_pattern(Coder *coder, int view, int index)
{
    const Pattern *pattern = &patterns[index];
    int digit = 1;
    for (const char *name = pattern->squares; *name; name += 2, digit *= 3) {
        int across = name[0] - 'a', down = name[1] - '1';
        int file = (pattern->transposed ? down : across) ^ (view & 1 ? 7 : 0);
        int rank = (pattern->transposed ? across : down) ^ (view & 2 ? 7 : 0);
        coder->ranks[rank][1 << file].of[view][index] = (uint16_t)digit;
    }
}

static void add_codes(const Codes *a, const Codes *b, Codes *sum)
{
    for (int view = 0; view < VIEWS; view++)
        for (int i = 0; i < PATTERNS; i++)
            sum->of[view][i] = a->of[view][i] + b->of[view][i];
}

void coder_init(Coder *coder)
{
    memset(coder, 0, sizeof *coder);
    for (int view = 0; view < VIEWS; view++)
        for (int i = 0; i < PATTERNS; i++)
            mark_pattern(coder, view, i);

    for (int rank = 0; rank < 8; rank++) {
        Codes *codes = coder->ranks[rank];
        for (int discs = 1; discs < 256; discs++)
            add_codes(&codes[discs & -discs], &codes[discs & (discs - 1)], &codes[discs]);
    }
}

static double weighted(const float *weights, const double *terms, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += weights[i] * terms[i];
    return sum;
}

void model_spread_terms(int empties, int depth, int probe, double terms[SPREAD_TERMS])
{
    double left = (double)empties / SQUARES;
    terms[0] = 1;
    terms[1] = left;
    terms[2] = left * left;
    terms[3] = log(probe + 2);
    terms[4] = 1 / sqrt(depth - probe);
    terms[5] = depth == empties;
}

double model_spread(const Model *model, int empties, int depth, int probe)
{
    double terms[SPREAD_TERMS];
    model_spread_terms(empties, depth, probe, terms);
    return exp(weighted(model->spread, terms, SPREAD_TERMS));
}

void model_chance_terms(int empties, double score, double terms[CHANCE_TERMS])
{
    double left = (double)empties / SQUARES;
    terms[0] = score;
    terms[1] = score * left;
    terms[2] = score * left * left;
}

double model_chance(const Model *model, int empties, double score)
{
    double terms[CHANCE_TERMS];
    model_chance_terms(empties, score, terms);
    return 1 / (1 + exp(-weighted(model->chance, terms, CHANCE_TERMS)));
}
