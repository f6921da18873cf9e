/* The results that count for ratings: those in tournaments' logs, and this player's own games over
 * the network that are final and not deleted. Each match is given once, and none between a host and
 * their own guest. */
#pragma once

#include "engine/rules/game.h"
#include "src/common/key.h"
#include "src/store/store.h"

typedef struct {
    const Game *game; /* NULL if this release does not know it */
    gint64 date;      /* as a peer may have stated it */
    Key keys[2];
    Winner winner; /* an index of `keys`, or a draw */
} RatedResult;

typedef void (*RatedVisitor)(const RatedResult *result, gpointer data);

/* How far the reading has come. It starts as zeros. */
typedef struct {
    gboolean past_tournaments;
    Hash match;
    gint64 game;
} RatedCursor;

/* Reads on for a few milliseconds, and says whether there may be more. */
gboolean store_read_rated(Store *store, RatedCursor *cursor, RatedVisitor visit, gpointer data);

/* It changes whenever the results do, and is quick to ask. */
gint64 store_rated_revision(Store *store);
