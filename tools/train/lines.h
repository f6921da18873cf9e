/* The parts of train-lines. docs/developers/gomoku-engine.md says how they are used. */
#pragma once

#include "engine/search/lines/searcher.h"

#include <glib.h>
#include <stdio.h>

enum { MAX_GAMES = 3, MIX = 12, RECORD_MOVES = 160 };

/* The games that share one network, and the boards on which it learns them. */
typedef struct {
    const char *name;
    const Game *games[MAX_GAMES];
    struct {
        int game, size;
    } mix[MIX];
    int central; /* how many openings in six are round the centre */
    void (*set_board)(void *searcher, const Position *position);
} Family;

typedef struct {
    const Family *family;
    LinesSearcher *searchers[MAX_GAMES];
    uint64_t random;
} Trainer;

enum {
    MOVE_POINT = (1 << 14) - 1,
    MOVE_STRAYED = 1 << 14, /* a random move, though its position was searched */
    MOVE_UNSEARCHED = 1 << 15,
};

/* A game of self-play. In a file it ends after its last move. */
typedef struct {
    uint8_t game, size;
    uint16_t length;
    struct {
        uint16_t move;
        int16_t score; /* for the side that moved */
    } plies[RECORD_MOVES];
} Record;

static inline size_t record_size(const Record *record)
{
    return offsetof(Record, plies) + record->length * sizeof *record->plies;
}

/* lines-games.c */

void write_games(Trainer *trainer, int count, int nodes, FILE *out);
void print_openings(Trainer *trainer, int count, int nodes);

/* lines-lessons.c */

/* A point that has a feature, or is among the moves. */
typedef struct {
    uint16_t features[DIRECTIONS];  /* numbered across the family's games */
    uint16_t listed : 1;            /* whether the search would consider a move there */
    uint16_t last : 5, earlier : 5; /* its offset kinds */
} Sighting;

/* What the network sees of a position, and what it should say. */
typedef struct {
    float chance;
    int16_t best; /* among the points; -1 if there is nothing to learn about moves */
    uint8_t turn, state;
    int count;
    Sighting points[];
} Lesson;

/* Appends the lessons of a file of games, and holds back those of a few games. Free each with
 * g_free. False unless all the games are legal. */
bool read_lessons(const Trainer *trainer, FILE *in, GPtrArray *studied, GPtrArray *held);

/* lines-model.c: the network in floating point, with its gradients */

typedef struct Model Model;

/* Sums of cross-entropies, and how many lessons each covers. */
typedef struct {
    double value, policy;
    int values, policies;
} Loss;

void randomise_weights(WeightsFile *file);

/* Free it with g_aligned_free. */
Model *model_new(const Trainer *trainer, const WeightsFile *file);
void model_save(const Model *model, WeightsFile *file);

/* Adds to `loss`, and if it `learns`, to the gradients. */
void model_study(Model *model, const Lesson *lesson, bool learns, Loss *loss);

/* One step of Adam, which uses up the gradients. */
void model_step(Model *model, float rate);

/* lines-fit.c */

/* Studies each lesson about `passes` times, and prints the loss. That on the `held` ones shows
 * whether it learns or only remembers. */
void fit_model(Model *model, GPtrArray *studied, const GPtrArray *held, int passes, float rate);
