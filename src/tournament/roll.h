/* Whom the organiser hears, and whether their silence could be its own fault. No I/O; the time is
 * passed in. */
#pragma once

#include "src/common/time.h"
#include "src/tournament/tournament.h"

enum {
    REPORT_EVERY_MS = 2000,
    REPORT_LASTS_MS = 10000,
    ROLL_GAP_MS = 5000, /* between two looks; after a longer one, the organiser has been away */
    ROLL_LOSS_MS = 15000,
};

#define NO_GAME G_MAXUINT

typedef enum {
    REPORTED_UNKNOWN,
    REPORTED_BUSY,
    REPORTED_READY,
    REPORTED_PLAYING,
    REPORTED_ENDED
} ReportedState;

/* What an entrant keeps telling the organiser. */
typedef struct {
    guint game_number; /* their latest, or NO_GAME */
    ReportedState state;
    gboolean reaches; /* the opponent */
    gboolean claims;  /* the win, since the opponent is gone */
    gboolean silent;  /* a guest whose browser is not heard */
} PlayerReport;

/* Why nobody is forfeited for now. */
typedef enum { HOLD_NONE, HOLD_OFFLINE, HOLD_ALONE, HOLD_LOST_MOST } Hold;

typedef struct {
    gboolean unplugged; /* our interface to them is down; the owner keeps this up to date */

    gboolean present;
    gboolean elsewhere; /* on another machine than the organiser, as every guest is */
    gboolean in_touch;  /* present; and if a guest, not only their program */
    PlayerReport report;
    Milliseconds heard_at, touched_at, entered_at;
    guint times_entered;
    Milliseconds lost_until; /* their loss is recent until then */
    gboolean awaited;        /* one of those whom we had when we lost most */
} Presence;

typedef struct {
    Presence players[MAX_ENTRANTS];
    Hold hold;
    Hold waived; /* the organiser has said to go on, and its cause has lasted since */
    Milliseconds looked_at, held_since;

    /* Silence counts from the first of these to the second: from the end of the last hold or pause,
     * for as long as we are known to have been in touch. */
    Milliseconds counts_from, counts_until;
} Roll;

/* Those who are in the tournament already count as lost just now. */
void roll_init(Roll *roll, const Tournament *tournament, Milliseconds now);

void roll_hear(Roll *roll, int player, PlayerReport report, gboolean elsewhere, Milliseconds now);
void roll_lose(Roll *roll, int player, Milliseconds now); /* their link has ended */

/* Brings the rest up to date. Returns how long the organiser has been running since the last look.
 */
Milliseconds roll_take(Roll *roll, const Tournament *tournament, Milliseconds now);

/* Ends the hold, on the organiser's word that those who are missing have really gone. */
void roll_go_on(Roll *roll);

/* How much of the time since then counts against one who has been silent. */
Milliseconds roll_silence(const Roll *roll, Milliseconds since);
