/* The parts of train-reversi. docs/developers/reversi-engine.md says how they are used. */
#pragma once

#include "engine/search/reversi/think.h"

#include <glib.h>

/* The start of a game. */
#define FIRST_DISCS ((Discs){UINT64_C(0x0000000810000000), UINT64_C(0x0000001008000000)})

/* A board on which the mover has a move, and what it is worth to them. */
typedef struct {
    Discs discs;
    float value;  /* in discs: what the evaluation should learn */
    float score;  /* in discs: what its own search said */
    float points; /* that the mover got; NAN if it was solved, or if a random move came after */
} Sample;

/* reversi-games.c */

int random_square(uint64_t squares, uint64_t *random);

/* Plays a game against itself, with some random moves, and returns how many samples it gave. The
 * last `solves` empty squares are played perfectly. */
int play_game(Searcher *searcher, int depth, int solves, uint64_t *random, Sample samples[SQUARES]);

/* Exits if the model will not do. */
Searcher *open_searcher(const Model *model, size_t mebibytes);

/* reversi-learner.c: the model in floating point, with what gradient descent needs */

typedef struct {
    alignas(64) float rows[ROWS][LANES];
    struct {
        float plain[LANES], positive[LANES];
    } phases[PHASES];
    float visits[ROWS];
} Network;

typedef struct {
    Network network;
    Coder coder;
    int twins[ROWS]; /* the one row that stands for each row and its mirror image */
    float steps[ROWS];
} Learner;

Learner *learner_new(uint64_t *random);

/* Counts the rows that new samples select, and returns the mean squared error on them. */
double learner_meet(Learner *learner, const Sample *samples, size_t count);

/* Learns from `lessons` random picks among the samples. */
void learner_learn(Learner *learner, const Sample *samples, size_t count, size_t lessons,
                   double rate, uint64_t *random);

/* Rounds the network into the model's rows and phases. */
void learner_export(const Learner *learner, Model *model);

/* reversi-fit.c */

void fit_spread(Model *model, int games, uint64_t *random);
void fit_chance(Model *model, int games, uint64_t *random);

/* reversi-openings.c */

void print_openings(const Model *model, int count, int depth, uint64_t *random);
