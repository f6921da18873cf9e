/* What a game's file says about it, besides the moves. */
#pragma once

#include "engine/formats/saved.h"
#include "src/view/snapshot.h"

/* "Reversi · 2025 · World Championship · Round 3". */
const char *facts_in_brief(Pool *pool, const SavedGame *game);

/* The name, and under it the rating if there is one. */
const char *facts_rate(Pool *pool, const char *name, const SavedGame *game, Colour colour);

enum { MAX_FACTS = 100 };

typedef struct {
    struct {
        const char *title, *value;
    } rows[MAX_FACTS];
    guint count;
} FactsView;

const FactsView *facts_view(Pool *pool, const SavedGame *game);
json_t *facts_json(const FactsView *view);
