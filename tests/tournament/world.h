/* For the simulation: the real director and ledger, and entrants who behave as
 * src/app/tournaments does. A game is only a length of time and an ending, but its record is a
 * real one. */
#pragma once

#include "src/tournament/director.h"
#include "tests/tournament/faults.h"

enum { MOST_PLAYERS = 6, MOST_GAMES = 256, TICK_MS = REPORT_EVERY_MS };

#define NEVER G_MAXUINT

typedef struct {
    guint paired_at, decided_at, recorded_at, final_at; /* the lengths of log that show those */
    Milliseconds starts_at, met_at; /* `met_at` is when the two last heard each other */
    int ticks_left;
    gboolean exists;
    Winner winner;
    Colour ender;   /* who signs the ending */
    gboolean ended; /* as the ender knows */
    gboolean final; /* as both do */
    Match *match;
} SimulatedGame;

typedef struct {
    int machine;
    Signer signer;
    gboolean claims;        /* whenever the opponent has been silent, whoever's fault that is */
    Milliseconds leaves_at; /* by their own wish */
    guint length;           /* of their copy of the log */
    guint latest;           /* game in that copy, or NO_GAME */
    guint open_from;        /* the first game of theirs that may need following up */
    int helper;
} SimulatedPlayer;

typedef struct World World;

struct World {
    Network network;
    Milliseconds now;
    gint64 date;

    Signer organiser;
    Ledger *ledger;
    const Tournament *tournament;
    Director director;
    Milliseconds saved_run;
    gboolean was_off;
    guint closed_at;

    int player_count;
    SimulatedPlayer players[MOST_PLAYERS];
    SimulatedGame games[MOST_GAMES];

    void (*will_append)(World *world, const LedgerEntry *entry);
    guint restarts, relayed, heard_from_elsewhere;
};

/* Creates and starts a tournament, all of which follows from `seed`. */
void world_init(World *world, guint32 seed, void (*will_append)(World *, const LedgerEntry *));
void world_clear(World *world);

void world_append(World *world, LedgerEntry entry);

/* Everyone has one turn. The network must have been advanced to `now`. */
void world_tick(World *world);

static inline gboolean world_runs(const World *world, int machine)
{
    return !has(world->network.off | world->network.asleep, machine);
}
