/* What the files that pair and check ask of each other. */
#pragma once

#include "src/tournament/pairing/pairing.h"

/* One player's tournament so far. */
typedef struct {
    int player;
    gboolean in, pending;
    int score; /* in half points */
    int byes;
    int balance;       /* games with Black, less games with White */
    int streak;        /* the latest games with one colour; negative for White */
    int last_opponent; /* or NOBODY */
    int last_game;     /* -1 before the first */

    /* Only pairing_make fills these. */
    gboolean at_hand;
    int lot;      /* a place in the draw, which is random but follows from the id */
    int priority; /* the highest is the last to be left out */
} Form;

typedef struct {
    int count;
    Form forms[MAX_ENTRANTS];
    guint16 met[MAX_ENTRANTS][MAX_ENTRANTS];
} History;

/* Players to be paired, the first to choose first. */
typedef struct {
    int count;
    Form *forms[MAX_ENTRANTS];
} Candidates;

typedef gboolean (*MayMeet)(const History *history, const Form *a, const Form *b);

/* pairing-history.c */
History *history_of(const Tournament *tournament); /* g_free it */

/* pairing-pool.c */

/* Moves to `out` as few as must sit out, and of those the ones of the lowest priority. */
void pool_leave_out(Candidates *pool, const History *history, MayMeet may_meet, Candidates *out);

/* Appends a Pair for everyone, or does nothing and returns FALSE. */
gboolean pool_pair(const Candidates *pool, const History *history, MayMeet may_meet, GArray *pairs);

/* Whether one of the two would have a colour three times in a row, or three times more often. */
gboolean colours_clash(const Form *a, const Form *b);
