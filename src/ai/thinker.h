/* Our own computer player for any game, with its weights. It keeps its tables between moves. */
#pragma once

#include "engine/search/search.h"

#include <glib.h>

enum { MAX_THREADS = 256, MAX_THINKING_SECONDS = 24 * 60 * 60 };

/* All zeros is a thinker that has not thought yet. */
typedef struct {
    gsize memory;     /* for its tables, in bytes; 0 for what suits the level */
    const Game *game; /* that the searcher was opened for */
    void *searcher;
} Thinker;

gsize thinker_usual_memory(int level);

/* Does the slow part of a first search ahead of it. */
gboolean thinker_prepare(Thinker *thinker, const Game *game, int level, GError **error);

/* For a position that is not over. Preparing counts toward the request's time. */
gboolean thinker_think(Thinker *thinker, const Position *position, const SearchRequest *request,
                       SearchResult *result, GError **error);

/* Frees the tables. It may think again. */
void thinker_clear(Thinker *thinker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Thinker, thinker_clear)
