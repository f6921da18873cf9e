/* What one program knows of its own part in a game, over time: whether it was there, and whose turn
 * it took it to be. Times are game time, which is 0 when the game begins and follows the monotonic
 * clock. */
#pragma once

#include "src/common/bytes.h"
#include "src/common/time.h"

enum { MAX_STRETCHES = 32, MAX_WITNESSED = 8 };

/* No game time is later. It leaves room for sums. */
#define GAME_TIME_LIMIT ((Milliseconds)1 << 47)

/* These numbers are on disk. */
typedef enum {
    PRESENCE_THERE,
    PRESENCE_CUT_OFF,   /* at the board, having lost every other machine at once */
    PRESENCE_AWAY,      /* not running, asleep or offline */
    PRESENCE_REFUSING,  /* the opponent waits at the board, and its own is taken */
    PRESENCE_ASIDE,     /* its user put the game aside */
    PRESENCE_BARRED,    /* may not move, under its own claim; or nobody can know */
    PRESENCE_RESTARTED, /* running again, but may not move until it has met the opponent */
    PRESENCE_ADJOURNED,
    PRESENCE_COUNT,
} GamePresence;

typedef enum { TURN_UNTIMED, TURN_OWN, TURN_OTHER, TURN_COUNT } ClockTurn;

typedef struct {
    Milliseconds from; /* until the next one begins */
    GamePresence presence;
    ClockTurn turn;
} Stretch;

typedef struct {
    Milliseconds from, to;
} Interval;

typedef struct {
    Stretch stretches[MAX_STRETCHES]; /* the latest; there is always one */
    guint count;
    Milliseconds now;

    /* The time of a reboot whose length is unknown, so that all later times are in doubt; or -1.
     */
    Milliseconds adrift;

    /* When a tournament's organiser reached this program and not the opponent. */
    Interval witnessed[MAX_WITNESSED];
    guint witnessed_count;
} Timeline;

Timeline timeline_new(GamePresence presence);

static inline const Stretch *timeline_last(const Timeline *timeline)
{
    return &timeline->stretches[timeline->count - 1];
}

static inline Milliseconds timeline_end_of(const Timeline *timeline, guint index)
{
    return index + 1 < timeline->count ? timeline->stretches[index + 1].from : timeline->now;
}

/* This is how things are from `now` on. */
void timeline_note(Timeline *timeline, GamePresence presence, ClockTurn turn);
void timeline_witness(Timeline *timeline, Interval interval);
Milliseconds timeline_time_witnessed(const Timeline *timeline, Interval interval);

/* The machine has been off for a time that is not known, but is no less than its `uptime`. */
void timeline_reboot(Timeline *timeline, GamePresence presence, Milliseconds uptime);

/* Makes that time longer by `error`, or shorter as far as it can be. Returns the change. */
Milliseconds timeline_close_reboot(Timeline *timeline, Milliseconds error);

/* From `since` on, its own turns were not timed, and it was cut off rather than away. */
void timeline_excuse(Timeline *timeline, Milliseconds since);

/* Adds `by` to every time that is later than `after`. */
void timeline_shift(Timeline *timeline, Milliseconds after, Milliseconds by);

/* How long it was its own turn, at times when it could move or had chosen not to. */
Milliseconds timeline_thinking(const Timeline *timeline, Interval interval);
Milliseconds timeline_time_away(const Timeline *timeline, Milliseconds since);

/* The first time from `since` on at which it was not at the board; `now` if there is none. */
Milliseconds timeline_first_lapse(const Timeline *timeline, Milliseconds since);

/* When the present run of this presence began. */
Milliseconds timeline_present_since(const Timeline *timeline);

/* When its clocks last started, or 0. */
Milliseconds timeline_timed_since(const Timeline *timeline);

/* Whether it is in order and within bounds. */
gboolean timeline_is_sound(const Timeline *timeline);

void timeline_put(GByteArray *bytes, const Timeline *timeline);
gboolean timeline_get(Reader *reader, Timeline *timeline);

static inline gboolean presence_is_at_board(GamePresence presence)
{
    return presence <= PRESENCE_CUT_OFF;
}

static inline gboolean presence_is_away(GamePresence presence)
{
    return presence == PRESENCE_AWAY || presence == PRESENCE_REFUSING;
}

static inline Milliseconds interval_overlap(Interval a, Interval b)
{
    return MAX(0, MIN(a.to, b.to) - MAX(a.from, b.from));
}
