/* Whom one can play on this computer: our own levels, and the outside engines. */
#pragma once

#include "engine/formats/protocols.h"
#include "engine/search/search.h"
#include "src/view/card.h"

enum { LEVEL_COUNT = LEVEL_MAX - LEVEL_MIN + 1 };

typedef struct {
    const char *spec;   /* "level:3", or "PROTOCOL:COMMAND" */
    int level;          /* 0 for an engine */
    const char *title;  /* "Casual", or the program's file name */
    const char *detail; /* "Level 3: Casual", or the engine's command */
    const char *option; /* names it to the "computer" command: "level=3", "engine=1" */
    Button choose;      /* labelled "3", or "Play against edax" */
    Button remove;      /* of an engine, labelled "Remove edax" */
} OpponentView;

typedef struct {
    const char *title, *word; /* "GTP", "gtp" */
    const char *plays;        /* "For Reversi" */
} ProtocolView;

typedef struct {
    OpponentView levels[LEVEL_COUNT];
    const OpponentView *engines;
    guint engine_count;
    const OpponentView *chosen; /* the last that was; a removed engine gives way to a level */
    ProtocolView protocols[PROTOCOL_NONE];
} OpponentsView;

const OpponentsView *opponents_view(Pool *pool);
json_t *opponents_json(const OpponentsView *view);

/* Starts a game against the chosen opponent. `terms` are as the "computer" command takes them. */
Request opponents_play(Pool *pool, const char *terms);

/* Why the chosen opponent cannot play a game that begins there, or NULL. */
const char *opponents_refusal(Pool *pool, const Position *start);

/* "Beginner" for the first level. */
const char *level_title(int level);

/* The same for a spec; NULL for an engine's. */
const char *level_title_of(const char *spec);
