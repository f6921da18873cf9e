/* Self-play. */
#include "tools/train/reversi-train.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_RANDOM_OPENING = 12,
    MISTAKE_ODDS =
        16, /* one later move in so many is random, as most boards in a search are poor */
};

/* How much of a board's value comes from the rest of the game, and not from its own search. */
static const float hindsight = 0.7F;

int random_square(uint64_t squares, uint64_t *random)
{
    for (uint64_t skip = search_random(random) % (uint64_t)bitboard_count(squares); skip; skip--)
        squares &= squares - 1;
    return bitboard_first(squares);
}

Searcher *open_searcher(const Model *model, size_t mebibytes)
{
    Searcher *searcher = searcher_open((Weights){model, sizeof *model}, mebibytes << 20);
    if (!searcher) {
        g_printerr("These are not Reversi weights, or there is too little memory.\n");
        exit(EXIT_FAILURE);
    }
    return searcher;
}

typedef struct {
    float side; /* 1 for Black and -1 for White */
    bool exact, strayed;
} Turn;

/* Temporal differences, which stop at each random move. `result` is Black's. */
static void look_back(Sample *samples, const Turn *turns, int count, float result)
{
    float later = result;
    for (int i = count - 1; i >= 0; i--) {
        if (turns[i].strayed)
            result = NAN;
        else if (!turns[i].exact)
            samples[i].value += hindsight * (later * turns[i].side - samples[i].value);
        float margin = result * turns[i].side;
        samples[i].points =
            turns[i].exact || isnan(margin) ? NAN : (float)(1 + (margin > 0) - (margin < 0)) / 2;
        later = samples[i].value * turns[i].side;
    }
}

int play_game(Searcher *searcher, int depth, int solves, uint64_t *random, Sample samples[SQUARES])
{
    Turn turns[SQUARES];
    Discs discs = FIRST_DISCS;
    int count = 0, opening = 1 + (int)(search_random(random) % MOST_RANDOM_OPENING);
    float side = 1;
    while (discs_moves(discs) || discs_moves(discs_passed(discs))) {
        if (discs_moves(discs)) {
            int empties = empties_of(discs);
            Plan plan = {.depth = empties <= solves ? empties : depth};
            Verdict verdict = think(searcher, discs, &plan);
            bool strays = count < opening || search_random(random) % MISTAKE_ODDS == 0;
            int square = strays ? random_square(discs_moves(discs), random) : verdict.square;
            turns[count] = (Turn){side, verdict.exact, square != verdict.square};
            float score = (float)verdict.score / DISC;
            samples[count++] = (Sample){discs, score, score};
            discs = discs_played(discs, square);
        } else {
            discs = discs_passed(discs);
        }
        side = -side;
    }
    look_back(samples, turns, count, side * (float)final_margin(discs));
    return count;
}
