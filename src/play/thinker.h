/* A brain that works on another thread, and answers on the main loop. */
#pragma once

#include "src/engines/brain.h"

typedef struct Thinker Thinker;

/* One of `result` and `error` is NULL. It may ask again, or free the thinker. */
typedef void (*ThinkerAnswer)(const SearchResult *result, const GError *error, gpointer data);

/* As brain_new. */
Thinker *thinker_new(const char *spec, gsize memory, ThinkerAnswer answer, gpointer data);
void thinker_free(Thinker *thinker);

/* Copies the question, and drops any earlier one. */
void thinker_ask(Thinker *thinker, const Question *question);

/* Stops at once; no answer follows. */
void thinker_cancel(Thinker *thinker);
