/* An opponent that works on another thread, and answers on the main loop. */
#pragma once

#include "src/ai/opponent.h"

typedef struct AsyncOpponent AsyncOpponent;

/* One of `result` and `error` is NULL. It may ask again, or free the opponent. */
typedef void (*OpponentAnswer)(const SearchResult *result, const GError *error, gpointer data);

/* As opponent_new. */
AsyncOpponent *async_opponent_new(const char *spec, gsize memory, OpponentAnswer answer,
                                  gpointer data);
void async_opponent_free(AsyncOpponent *self);

/* Each search then waits for a core; see cores.h. The folder is borrowed, and NULL for no wait. */
void async_opponent_share_cores(AsyncOpponent *self, const char *folder);

/* Copies the request, and drops any earlier one. */
void async_opponent_ask(AsyncOpponent *self, const MoveRequest *request);

/* Stops at once; no answer follows. */
void async_opponent_cancel(AsyncOpponent *self);
