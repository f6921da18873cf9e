/* Steps for a test that makes one fault at a time in a world. */
#pragma once

#include "tests/match/world.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, BASE = 3 * MINUTE };

static inline void play(World *world, Colour seat, const char *point)
{
    g_assert_true(node_sign(world, seat, ENTRY_MOVE, point));
}

/* Black is to move, and on the clock. */
static inline void begin(World *world, const char *terms)
{
    world->terms = terms;
    world_begin(world);
    play(world, BLACK, "a1");
    play(world, WHITE, "o1");
    world_pass(world, 0);
}

static inline void set_up(World *world, gconstpointer data)
{
    world->witness = world->paired = data != NULL;
    begin(world, "gomoku clock=3+0");
}

static inline void begin_again(World *world, const char *terms)
{
    world_end(world);
    begin(world, terms);
}

static inline void tear_down(World *world, gconstpointer data)
{
    world_end(world);
}

static inline Party *party_of(World *world, Colour seat)
{
    return &world->nodes[seat].party;
}

static inline void hold(World *world, gboolean *fault, Milliseconds time)
{
    *fault = TRUE;
    world_pass(world, time);
}

static inline void lift(World *world, gboolean *fault)
{
    *fault = FALSE;
    world_pass(world, 0);
}

static inline void stay_off(World *world, Colour seat, Milliseconds time)
{
    node_kill(world, seat);
    world_pass(world, time);
}

static inline void restart(World *world, Colour seat)
{
    node_start(world, seat);
    world_pass(world, 0);
}

/* On both boards. */
static inline void assert_clock(World *world, Colour seat, Milliseconds left)
{
    g_assert_true(world_is_calm(world));
    for (Colour viewer = BLACK; viewer <= WHITE; viewer++)
        g_assert_cmpint(party_time_left(party_of(world, viewer), seat, node_time(world, viewer)),
                        ==, left);
}

static inline void assert_won(World *world, Colour winner, Ending ending)
{
    for (Colour viewer = BLACK; viewer <= WHITE; viewer++) {
        Outcome outcome = match_outcome(party_of(world, viewer)->match);
        g_assert_cmpint(outcome.winner, ==, winner);
        g_assert_cmpint(outcome.ending, ==, ending);
        g_assert_cmpint(outcome.standing, ==, STANDING_FINAL);
    }
}
