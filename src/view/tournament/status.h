/* How a tournament stands, and what this player is waiting for: what the page, the cards and the
 * wall all say. */
#pragma once

#include "src/view/snapshot.h"

typedef struct Tournament Tournament;

/* These two let a window decide which tournament to show. */
gboolean tournament_is_known(App *app, const Hash *id);
Hash tournament_own_id(App *app); /* the one that this player is in, or else runs; or zeros */

typedef struct {
    const char *title;
    const char *summary; /* "Swiss · Gomoku 15×15 · 5+3 · Round 2 of 5 · 30 players" */

    /* The countdown to a round, or else an arena's clock. NULL if there is neither. */
    const char *caption; /* "Games begin in" */
    const char *time;    /* "0:09" */
} TournamentHeading;

TournamentHeading tournament_heading(Pool *pool, const Tournament *tournament);
json_t *tournament_heading_json(const TournamentHeading *heading);

const char *tournament_summary(Pool *pool, const Tournament *tournament);

/* "Round 2: you play Omar, with Black.", "The organiser is away. Games go on, and count." NULL if
 * there is nothing to say. */
const char *tournament_advice(Pool *pool, const Tournament *tournament);

/* Whether this player is paired, and has yet to get to their game. */
gboolean tournament_calls_us(Pool *pool, const Tournament *tournament);

/* "The games begin in 4 s."; NULL unless this player waits for that. */
const char *tournament_countdown(Pool *pool, const Tournament *tournament);
