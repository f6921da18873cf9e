/* Pages of help: how to play a game and its openings, or any other topic. They need no app. */
#pragma once

#include "src/common/terms.h"
#include "src/view/snapshot.h"

typedef enum { HELP_PARAGRAPH, HELP_HEADING, HELP_SUBHEADING } HelpStyle;

typedef struct {
    HelpStyle style;
    const char *text;
} HelpBlock;

typedef struct {
    const char *topic; /* for a list of pages: "Renju" */
    const char *title; /* "How to Play Renju" */
    const HelpBlock *blocks;
    guint block_count;
} HelpView;

/* The opening of `terms` comes before the others. */
const HelpView *help_rules_view(Pool *pool, const Terms *terms);

/* Every topic, and then every game. NULL past the last. */
const HelpView *help_view_at(Pool *pool, gsize index);

json_t *help_json(const HelpView *view);

/* "How to Play Renju". */
char *help_title(const Game *game);
