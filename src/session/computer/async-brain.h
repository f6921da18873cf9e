/* A brain that works on another thread, and answers on the main loop. */
#pragma once

#include "src/ai/brain.h"

typedef struct AsyncBrain AsyncBrain;

/* One of `result` and `error` is NULL. It may ask again, or free the brain. */
typedef void (*BrainAnswer)(const SearchResult *result, const GError *error, gpointer data);

/* As brain_new. */
AsyncBrain *async_brain_new(const char *spec, gsize memory, BrainAnswer answer, gpointer data);
void async_brain_free(AsyncBrain *self);

/* Copies the question, and drops any earlier one. */
void async_brain_ask(AsyncBrain *self, const Question *question);

/* Stops at once; no answer follows. */
void async_brain_cancel(AsyncBrain *self);
