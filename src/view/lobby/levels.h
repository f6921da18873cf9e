/* Whom to play on this computer: one of our levels, or an outside engine. */
#pragma once

#include "src/common/terms.h"
#include "src/view/snapshot.h"

/* "Beginner" for the first level. */
#define level_title lobby_level_title
const char *level_title(int level);

typedef struct {
    const char *label, *title, *spoken; /* "1", "Beginner", "Level 1: Beginner" */
    const char *spec;
} LevelView;

typedef struct {
    const LevelView *levels;
    guint count;

    /* The opponent that was last chosen. An engine that has been removed gives way to the usual
     * level. */
    const char *spec, *title;
    int level; /* from 1; 0 for an engine */
} LevelsView;

const LevelsView *levels_view(Pool *pool);
json_t *levels_view_json(const LevelsView *view);

Request levels_choose(const char *spec);

/* "level=3" or "engine=2", as commands take it. */
const char *opponent_option(Pool *pool, const char *spec);

/* NULL if that opponent can play by these terms. */
const char *opponent_why_not(Pool *pool, const char *spec, const Terms *terms);
