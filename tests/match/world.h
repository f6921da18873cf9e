/* Two programs, their machines and the network between them, around the real parties. A test sets
 * a node's fields to make a fault, and lets time pass. */
#pragma once

#include "src/match/absence/company.h"
#include "src/match/party.h"
#include "tests/match/table.h"

enum { TICK_MS = 500 };

typedef struct {
    guint entries;
    GBytes *saved;
} Backup;

typedef struct {
    Signer signer;
    Party party;

    gboolean asleep;
    gboolean offline;  /* as its program can see */
    gboolean isolated; /* from every machine, in silence */
    gboolean mute;     /* nothing that it sends to the opponent arrives */
    BoardUse board;
    Browsers browsers; /* of a guest */

    gboolean running;
    GBytes *saved; /* while it is not */
    gint64 boot;
    Milliseconds booted; /* the true time at which its monotonic clock read 0 */

    guint link; /* 0 for none */
    Milliseconds heard_at;
    GArray *inbox;             /* of PartyMessage */
    guint sent, arrived, read; /* how far the inbox has got */
    gboolean pinged;

    Company company;
    Milliseconds met_others_at;
    gboolean lost_others;
} Node;

typedef struct World World;

struct World {
    const char *terms;
    gboolean paired;
    gint64 date;      /* in the header */
    guint bystanders; /* machines with other players */
    gboolean witness; /* a tournament's organiser is at work */
    gboolean slow;    /* a message takes a tick */

    Milliseconds now;
    Node nodes[2];
    guint links;
    guint crossed, recovered; /* entries */

    /* Called before time passes, while all is as it will be throughout the tick. */
    void (*before_tick)(World *world);
};

/* Takes the fields above `now` as they are. Both are at the board when it returns. */
void world_begin(World *world);
void world_end(World *world);

void world_pass(World *world, Milliseconds time);

/* Has each program look around, and exchange what it can without time passing. */
void world_settle(World *world);

/* Nothing is on its way, and each has the other at the board. */
gboolean world_is_calm(const World *world);

void node_kill(World *world, Colour seat);
void node_start(World *world, Colour seat);
void node_reboot(World *world, Colour seat, Milliseconds uptime); /* of one that is not running */
Backup node_back_up(World *world, Colour seat);
void node_restore(World *world, Colour seat, Backup backup); /* likewise */

/* Makes the node the first of four guests, of whom `silent` have been silent for that long. */
void node_set_browsers(World *world, Colour seat, guint silent, Milliseconds silent_for);

/* The organiser's word that it missed the opponent then, by the world's time. */
void node_hear_witness(World *world, Colour seat, Interval missing);

gboolean node_sign(World *world, Colour seat, EntryKind kind, const char *text);
gboolean node_claim(World *world, Colour seat);
void node_leave_board(World *world, Colour seat);

static inline gboolean node_is_awake(const Node *node)
{
    return node->running && !node->asleep;
}

static inline Milliseconds node_time(const World *world, Colour seat)
{
    return world->now - world->nodes[seat].booted;
}
