#include "engine/search/reversi/levels.h"

#include <math.h>

typedef struct {
    int depth;
    int solves;   /* with this many empty squares or fewer, it plays perfectly */
    double noise; /* in discs: how far off its judgement of a move usually is */
    double greed; /* in discs: how much it likes each disc that a move flips */
} Level;

static const Level levels[LEVEL_MAX + 1] = {
    [1] = {.depth = 1, .solves = 0, .noise = 14, .greed = 10},
    [2] = {.depth = 1, .solves = 2, .noise = 9, .greed = 3.5},
    [3] = {.depth = 1, .solves = 4, .noise = 5.5, .greed = 1.6},
    [4] = {.depth = 2, .solves = 6, .noise = 3.8, .greed = 0.9},
    [5] = {.depth = 3, .solves = 9, .noise = 2.4, .greed = 0.4},
    [6] = {.depth = 4, .solves = 12, .noise = 1.2, .greed = 0.1},
    [7] = {.depth = 7, .solves = 16, .noise = 0.5},
    [8] = {.depth = SQUARES, .solves = SQUARES},
};

enum { OPENING_EMPTIES = 50, MOST_BIAS = 2 * SQUARES };

/* In discs. Even the best play may stray a little in the opening, so that games differ. */
static const double opening_noise = 0.4;
static const double clearly_worse = 4;

/* Close to normal, but never beyond three standard deviations. */
static double random_error(uint64_t *random)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (double)search_random(random) / 0x1p63 - 1;
    return sum;
}

static uint64_t avoided_squares(const SearchRequest *request)
{
    uint64_t squares = 0;
    for (int i = 0; i < request->avoid_count; i++)
        if (request->avoid[i].kind == ACTION_POINT && (unsigned)request->avoid[i].point < SQUARES)
            squares |= bitboard_bit(request->avoid[i].point);
    return squares;
}

/* Without a seed, a weak level still errs, but always in the same way. */
static void misjudge(const Level *level, Discs discs, uint64_t seed, double errors[SQUARES])
{
    double noise = level->noise;
    if (seed && empties_of(discs) >= OPENING_EMPTIES)
        noise = fmax(noise, opening_noise);
    uint64_t random = seed ^ hash_of(discs);
    for (uint64_t moves = discs_moves(discs); moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        errors[square] = noise * random_error(&random) +
                         level->greed * bitboard_count(discs_flips(discs, square));
    }
}

void level_plan(Discs discs, const SearchRequest *request, Plan *plan)
{
    const Level *level = &levels[lesser(greater(request->level, LEVEL_MIN), LEVEL_MAX)];
    int empties = empties_of(discs);
    plan->depth = empties <= level->solves ? empties : level->depth;
    if (request->depth > 0)
        plan->depth = lesser(plan->depth, request->depth);
    plan->caution = CAUTION_LEAST;

    double errors[SQUARES] = {0}, most = -HUGE_VAL;
    if (plan->depth < empties || empties >= OPENING_EMPTIES)
        misjudge(level, discs, request->seed, errors);

    /* A lesson outweighs the level's whims: the move that lost is the one it likes least. */
    uint64_t moves = discs_moves(discs), avoided = moves & avoided_squares(request);
    for (uint64_t rest = moves; rest; rest &= rest - 1)
        most = fmax(most, errors[bitboard_first(rest)]);
    double least = most;
    for (uint64_t rest = moves; rest; rest &= rest - 1)
        least = fmin(least, errors[bitboard_first(rest)]);

    for (; moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        double error = avoided >> square & 1 ? least - clearly_worse : errors[square];
        plan->biases[square] = (int16_t)lrint(fmax(error - most, -MOST_BIAS) * DISC);
    }
    plan->avoided = avoided;
}
