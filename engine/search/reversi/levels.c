#include "engine/search/reversi/levels.h"

#include <math.h>

typedef struct {
    int depth;
    int solves;    /* with this many empty squares or fewer, it looks to the end */
    double noise;  /* in discs: how far off its judgement of a move usually is */
    double greed;  /* in discs: how much it likes each disc that a move flips */
    double lapses; /* the share of its moves that it plays as carelessly as the first level */
} Level;

static const Level levels[LEVEL_MAX + 1] = {
    [1] = {.depth = 1, .noise = 14, .greed = 9},
    [2] = {.depth = 1, .solves = 4, .noise = 3.5, .greed = 1.3, .lapses = 0.42},
    [3] = {.depth = 2, .solves = 6, .noise = 2, .greed = 0.6, .lapses = 0.22},
    [4] = {.depth = 3, .solves = 10, .noise = 1.2, .greed = 0.3, .lapses = 0.11},
    [5] = {.depth = 5, .solves = 12, .noise = 0.6, .greed = 0.1, .lapses = 0.055},
    [6] = {.depth = 9, .solves = 17, .noise = 0.3, .lapses = 0.025},
    [7] = {.depth = 13, .solves = 22, .lapses = 0.007},
    [8] = {.depth = SQUARES, .solves = SQUARES},
};

enum { OPENING_EMPTIES = 50, MOST_BIAS = 2 * SQUARES };

/* In discs. Even the best play may stray a little in the opening, so that games differ. */
static const double opening_noise = 0.4;
static const double clearly_worse = 4;

static double random_share(uint64_t *random)
{
    return (double)search_random(random) / 0x1p64;
}

/* Close to normal, but never beyond three standard deviations. */
static double random_error(uint64_t *random)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += 2 * random_share(random) - 1;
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

/* What the level adds to each move's true score, in discs, with the most liked at zero. A move that
 * lost before is liked least, and by a clear margin. */
static void misjudge(const Level *level, double noise, Discs discs, uint64_t *random, Plan *plan)
{
    double errors[SQUARES], most = -HUGE_VAL, least = HUGE_VAL;
    for (uint64_t moves = discs_moves(discs); moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        errors[square] = noise * random_error(random) +
                         level->greed * bitboard_count(discs_flips(discs, square));
        most = fmax(most, errors[square]);
        least = fmin(least, errors[square]);
    }
    for (uint64_t moves = discs_moves(discs); moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        double error = plan->avoided >> square & 1 ? least - clearly_worse : errors[square];
        plan->biases[square] = (int16_t)lrint(fmax(error - most, -MOST_BIAS) * DISC);
    }
}

/* Without a seed, a weak level still errs, but always in the same way. */
void level_plan(Discs discs, const SearchRequest *request, Plan *plan)
{
    const Level *level = &levels[lesser(greater(request->level, LEVEL_MIN), LEVEL_MAX)];
    uint64_t random = request->seed ^ hash_of(discs);
    if (random_share(&random) < level->lapses)
        level = &levels[LEVEL_MIN];

    int empties = empties_of(discs);
    plan->depth = empties <= level->solves ? empties : level->depth;
    if (request->depth > 0)
        plan->depth = lesser(plan->depth, request->depth);
    plan->caution = CAUTION_LEAST;
    plan->avoided = avoided_squares(request);

    bool varies = request->seed && empties >= OPENING_EMPTIES;
    misjudge(level, fmax(level->noise, varies ? opening_noise : 0), discs, &random, plan);
}
