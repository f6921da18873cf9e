/* Everybody's rating in each game, from results in any order. A rating period is a UTC day. */
#pragma once

#include "engine/rules/game.h"
#include "src/common/key.h"
#include "src/tournament/glicko.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

typedef struct Ladder Ladder;

typedef struct {
    const Game *game;
    Glicko glicko;
    int games;
} Rung;

/* `now` is a Unix time. A result with a later date counts as today's. */
Ladder *ladder_new(gint64 now);
void ladder_free(Ladder *ladder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ladder, ladder_free)

/* `winner` is an index of `keys`, or a draw. Anything else is left out. */
void ladder_add(Ladder *ladder, const Game *game, gint64 date, const Key keys[2], Winner winner);

/* Once, after the last result. */
void ladder_settle(Ladder *ladder);

/* With no `game`: the one that the player has played most. NULL if there is none. */
const Rung *ladder_find(const Ladder *ladder, const Key *key, const Game *game);
