/* Fits the model's small formulas to self-play: Multi-ProbCut's spread, and the winning chance. */
#include "tools/train/reversi-train.h"

#include <math.h>

enum {
    MOST_TERMS = SPREAD_TERMS,
    GAME_DEPTH = 4,
    GAME_SOLVES = 12,
    DEEPEST = 9,
    MOST_SOLVED = 19,
    LEAST_SOLVED = 13,
    BOARD_STRIDE = 9,
    CLOSE_GAME = 24, /* in discs: the scores beyond it are wilder, and decide nothing */
    NEWTON_STEPS = 20,
};

/* The normal equations of a weighted least-squares fit. */
typedef struct {
    int count;
    double matrix[MOST_TERMS][MOST_TERMS + 1];
} Equations;

static void observe(Equations *equations, const double *terms, double value, double weight)
{
    for (int i = 0; i < equations->count; i++) {
        for (int j = 0; j < equations->count; j++)
            equations->matrix[i][j] += weight * terms[i] * terms[j];
        equations->matrix[i][equations->count] += weight * terms[i] * value;
    }
}

/* Adds the solution to `weights`. The matrix is positive definite, so it needs no pivoting. */
static void add_solution(Equations *equations, float *weights)
{
    int count = equations->count;
    for (int pivot = 0; pivot < count; pivot++)
        for (int row = 0; row < count; row++) {
            double share = equations->matrix[row][pivot] / equations->matrix[pivot][pivot];
            for (int column = 0; row != pivot && column <= count; column++)
                equations->matrix[row][column] -= share * equations->matrix[pivot][column];
        }
    for (int i = 0; i < count; i++)
        weights[i] += (float)(equations->matrix[i][count] / equations->matrix[i][i]);
}

typedef struct {
    int empties, depth, probe;
    double gap; /* in discs */
} Gap;

static double score_at(Searcher *searcher, Discs discs, int depth)
{
    if (depth == 0)
        return (double)searcher->kernel->evaluate(searcher->workers, discs) / DISC;
    Plan plan = {.depth = depth, .caution = CAUTION_EXACT};
    return (double)think(searcher, discs, &plan).score / DISC;
}

static void measure_gaps(Searcher *searcher, Discs discs, GArray *gaps)
{
    int empties = empties_of(discs);
    double scores[SQUARES];
    searcher->table.salt++; /* or deeper results would stand in for shallow ones */
    scores[0] = score_at(searcher, discs, 0);
    for (int depth = 1; depth <= empties; depth++) {
        bool solves = depth == empties && empties <= MOST_SOLVED;
        if (depth > DEEPEST && !solves)
            continue;
        scores[depth] = score_at(searcher, discs, depth);
        int probe = probe_depth(depth);
        Gap both[] = {{empties, depth, 0, scores[depth] - scores[0]},
                      {empties, depth, probe, scores[depth] - scores[probe]}};
        g_array_append_vals(gaps, both, probe ? 2 : 1);
    }
}

/* The greatest likelihood of normal gaps, by Fisher scoring. */
void fit_spread(Model *model, int games, uint64_t *random)
{
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(Gap));
    Searcher *searcher = open_searcher(model, 24);
    for (int game = 0; game < games; game++) {
        Sample samples[SQUARES];
        int count = play_game(searcher, GAME_DEPTH, GAME_SOLVES, random, samples);
        for (int i = 4 + game % BOARD_STRIDE; i < count; i += BOARD_STRIDE)
            if (empties_of(samples[i].discs) >= LEAST_SOLVED &&
                fabsf(samples[i].value) < CLOSE_GAME)
                measure_gaps(searcher, samples[i].discs, gaps);
    }
    searcher_close(searcher);

    memset(model->spread, 0, sizeof model->spread);
    model->spread[0] = 2;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        Equations equations = {SPREAD_TERMS};
        for (guint i = 0; i < gaps->len; i++) {
            const Gap *gap = &g_array_index(gaps, Gap, i);
            double terms[SPREAD_TERMS];
            model_spread_terms(gap->empties, gap->depth, gap->probe, terms);
            double ratio = gap->gap / model_spread(model, gap->empties, gap->depth, gap->probe);
            observe(&equations, terms, (ratio * ratio - 1) / 2, 1);
        }
        add_solution(&equations, model->spread);
    }
    g_print("%u gaps; at 20 empty squares the evaluation is off by %.2f discs\n", gaps->len,
            model_spread(model, 20, 20, 0));
}

typedef struct {
    int empties;
    double score, points;
} Outcome;

static GArray *play_for_outcomes(const Model *model, int games, uint64_t *random)
{
    GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));
    Searcher *searcher = open_searcher(model, 24);
    for (int game = 0; game < games; game++) {
        Sample samples[SQUARES];
        int count = play_game(searcher, GAME_DEPTH, GAME_SOLVES, random, samples);
        for (int i = 0; i < count; i++) {
            Outcome outcome = {empties_of(samples[i].discs), samples[i].score, samples[i].points};
            if (!isnan(outcome.points))
                g_array_append_val(outcomes, outcome);
        }
    }
    searcher_close(searcher);
    return outcomes;
}

static void print_calibration(const Model *model, const GArray *outcomes)
{
    enum { BANDS = 10 };
    double said[BANDS] = {0}, won[BANDS] = {0}, boards[BANDS] = {0};
    for (guint i = 0; i < outcomes->len; i++) {
        const Outcome *outcome = &g_array_index(outcomes, Outcome, i);
        double chance = model_chance(model, outcome->empties, outcome->score);
        int band = lesser((int)(chance * BANDS), BANDS - 1);
        said[band] += chance;
        won[band] += outcome->points;
        boards[band]++;
    }
    for (int band = 0; band < BANDS; band++)
        g_print("said %.2f and scored %.2f on %.0f new boards\n", said[band] / boards[band],
                won[band] / boards[band], boards[band]);
}

/* Logistic regression, by Newton's method. */
void fit_chance(Model *model, int games, uint64_t *random)
{
    g_autoptr(GArray) outcomes = play_for_outcomes(model, games, random);
    memset(model->chance, 0, sizeof model->chance);
    for (int step = 0; step < NEWTON_STEPS; step++) {
        Equations equations = {CHANCE_TERMS};
        for (guint i = 0; i < outcomes->len; i++) {
            const Outcome *outcome = &g_array_index(outcomes, Outcome, i);
            double terms[CHANCE_TERMS];
            model_chance_terms(outcome->empties, outcome->score, terms);
            double chance = model_chance(model, outcome->empties, outcome->score);
            double weight = fmax(chance * (1 - chance), 1e-9);
            observe(&equations, terms, (outcome->points - chance) / weight, weight);
        }
        add_solution(&equations, model->chance);
    }

    g_autoptr(GArray) unseen = play_for_outcomes(model, games / 2, random);
    print_calibration(model, unseen);
}
