/* A rating beside a name. */
#pragma once

#include "engine/rules/game.h"
#include "src/app/ratings/ratings.h"
#include "src/view/snapshot.h"

/* All are NULL if there is no rating. */
typedef struct {
    const char *text;    /* "1620?" */
    const char *meaning; /* "Reversi rating 1620 from 3 games, provisional" */
    const char *game;    /* its title */
} RatingView;

/* With no `game`: in the one that the player has played most. */
RatingView rating_view(Pool *pool, const Key *key, const Game *game);
json_t *rating_view_json(RatingView rating);

/* A line for each game in which the player has a rating. */
const char *rating_lines(Pool *pool, const Key *key);

/* "1620", or "1620?" while it is provisional; NULL if there is none. */
char *rating_text(Rating rating);

/* "Reversi rating 1620 from 3 games, provisional"; NULL if there is none. */
char *rating_describe(Rating rating);
