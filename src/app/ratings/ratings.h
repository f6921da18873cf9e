/* Glicko-2 ratings, worked out from the signed results that this player holds. */
#pragma once

#include "engine/rules/game.h"
#include "src/app/parts.h"
#include "src/common/key.h"

/* Nothing is worked out until somebody asks, and then only if the results have changed. */
Ratings *ratings_new(Events *events, Settings *settings);
void ratings_free(Ratings *ratings);

typedef struct {
    const Game *game; /* NULL if there is no rating */
    int rating;
    int games;
    gboolean provisional;
} Rating;

/* With no `game`: in the one that the player, who may be this one, has played most. */
Rating ratings_find(Ratings *ratings, const Key *key, const Game *game);
