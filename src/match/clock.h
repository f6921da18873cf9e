/* Times the turn in progress; the log holds all earlier ones. It counts only while the opponent is
 * heard from, and once stopped it waits for the next turn. Times are passed in, so that tests can
 * choose them. */
#pragma once

#include "src/common/time.h"

typedef struct {
    Milliseconds used;          /* before `running_since` */
    Milliseconds running_since; /* CLOCK_STOPPED while it waits */
    Milliseconds last_heard;
} TurnClock;

TurnClock turn_clock_stopped(Milliseconds last_heard);
void turn_clock_new_turn(TurnClock *clock, gboolean run, Milliseconds now);
void turn_clock_stop(TurnClock *clock, Milliseconds now);

/* Call it for every sign of life from the opponent. */
void turn_clock_heard(TurnClock *clock, Milliseconds now);

gboolean turn_clock_is_running(const TurnClock *clock, Milliseconds now);
Milliseconds turn_clock_used(const TurnClock *clock, Milliseconds now);
