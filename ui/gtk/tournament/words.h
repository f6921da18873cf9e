/* What the page, the cards and the wall all say of a tournament. */
#pragma once

#include "src/app/tournaments/tournaments.h"

const char *paired_game_label(const Tournament *tournament, const PairedGame *paired, Colour seat);

/* "Maya – Omar". Not for a bye. */
char *paired_game_players(const Tournament *tournament, const PairedGame *paired);

/* "Swiss · Gomoku 15×15 · 5+3 · Round 2 of 5 · 30 players" */
char *tournament_summary(const Tournament *tournament);

/* The countdown to a round, or else an arena's clock. */
typedef struct {
    char *time;          /* "0:09"; NULL if there is neither */
    const char *caption; /* "Games begin in" */
    Milliseconds tick;   /* until the time changes; negative if it will not */
} Timing;

Timing timing_of(App *app, const Tournament *tournament);

static inline void timing_clear(Timing *timing)
{
    g_free(timing->time);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Timing, timing_clear)
