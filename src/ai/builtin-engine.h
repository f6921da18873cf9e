/* Our own computer player for any game, with its weights. It keeps its tables between moves. */
#pragma once

#include "engine/search/search.h"

#include <glib.h>

enum { MAX_THREADS = 256, MAX_THINKING_SECONDS = 24 * 60 * 60 };

/* All zeros is an engine that has not thought yet. */
typedef struct {
    gsize memory;     /* for its tables, in bytes; 0 for what suits the level */
    const Game *game; /* that the searcher was opened for */
    void *searcher;
} BuiltinEngine;

gsize builtin_engine_usual_memory(int level);

/* Does the slow part of a first search ahead of it. */
gboolean builtin_engine_prepare(BuiltinEngine *builtin, const Game *game, int level,
                                GError **error);

/* For a position that is not over. Preparing counts toward the request's time. */
gboolean builtin_engine_think(BuiltinEngine *builtin, const Position *position,
                              const SearchRequest *request, SearchResult *result, GError **error);

/* Frees the tables. It may think again. */
void builtin_engine_clear(BuiltinEngine *builtin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BuiltinEngine, builtin_engine_clear)
