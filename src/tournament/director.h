/* What the organiser's program does unasked: forfeits, withdrawals, pairings and the close. It is
 * told who is here and what they report. No I/O; the time is passed in. */
#pragma once

#include "src/tournament/ledger.h"

/* What a player says of their pending game. */
typedef enum { DOING_UNKNOWN, DOING_BUSY, DOING_READY, DOING_PLAYING, DOING_ENDED } Doing;

typedef enum {
    TROUBLE_NONE,
    TROUBLE_UNREACHABLE, /* both are here, and cannot reach each other */
    TROUBLE_UNCONFIRMED, /* one says that it has ended, and the other has not signed */
    TROUBLE_STALLED,     /* it should have begun long ago, or both have left it */
} Trouble;

typedef struct {
    /* The owner keeps these up to date. */
    gboolean here;
    gboolean free; /* not in a game over the network */

    guint bout; /* that the rest is about */
    Doing doing;
    gboolean reaches; /* the opponent */
    gboolean began;
    Milliseconds here_at, shown_at; /* the last time that they were here, and were there to play */
    Milliseconds troubled_at;
    Trouble trouble;
} Attendance;

typedef struct {
    Attendance players[MAX_ENTRANTS];
    gboolean round_is_wanted; /* the organiser has asked for the next */
} Director;

void director_init(Director *director, Milliseconds now);

/* `number` is that of the bout which the player speaks of. */
void director_hear(Director *director, const Tournament *tournament, int player, guint number,
                   Doing doing, gboolean reaches, Milliseconds now);

/* The next entry that is due, if any. Call it whenever something has changed, and every second or
 * so; and append what it gives before calling it again. */
gboolean director_decide(Director *director, const Ledger *ledger, Milliseconds now, gint64 date,
                         Minute *minute);

/* Whether a record that `sender` has sent should go into the log. */
gboolean director_accepts(const Bout *bout, const Match *match, Colour sender);

Trouble director_trouble(const Director *director, const Bout *bout, Milliseconds now);
