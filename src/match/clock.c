#include "src/match/clock.h"

#include "src/common/limits.h"

#define CLOCK_STOPPED G_MAXINT64

TurnClock turn_clock_stopped(Milliseconds last_heard)
{
    return (TurnClock){0, CLOCK_STOPPED, last_heard};
}

void turn_clock_new_turn(TurnClock *clock, gboolean run, Milliseconds now)
{
    clock->used = 0;
    clock->running_since = run ? now : CLOCK_STOPPED;
}

void turn_clock_stop(TurnClock *clock, Milliseconds now)
{
    clock->used = turn_clock_used(clock, now);
    clock->running_since = CLOCK_STOPPED;
}

void turn_clock_heard(TurnClock *clock, Milliseconds now)
{
    if (!turn_clock_is_running(clock, now))
        turn_clock_stop(clock, now);
    clock->last_heard = now;
}

gboolean turn_clock_is_running(const TurnClock *clock, Milliseconds now)
{
    return clock->running_since != CLOCK_STOPPED && now - clock->last_heard <= SILENCE_MS;
}

Milliseconds turn_clock_used(const TurnClock *clock, Milliseconds now)
{
    Milliseconds until = MIN(now, clock->last_heard + SILENCE_MS);
    return clock->used + (until > clock->running_since ? until - clock->running_since : 0);
}
