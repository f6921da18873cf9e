/* One player's conduct in a match: what they may sign and when, what their program signs for them,
 * and what the opponent has yet to be sent. No I/O; the time is passed in.
 *
 * After each call that takes `now`, the owner stores the match's new entries, and only then sends
 * those that `feed` gives. */
#pragma once

#include "src/match/clock.h"
#include "src/match/feed.h"

typedef struct {
    Match *match;
    Colour seat;
    const Signer *signer;

    Feed feed;
    Heads awaited;        /* the opponent's heads... */
    gboolean catching_up; /* ...until we hold all that they name */
    gboolean may_sign; /* FALSE after a restart, when the opponent may hold more of our own log */

    TurnClock clock;
    Milliseconds unreported; /* thinking time that the opponent used and did not own up to */
    gboolean overran;        /* the opponent made a move after we could have claimed on time */
    gboolean was_away;       /* out of touch for long enough to countersign a claim... */
    gboolean stayed;         /* ...unless it was the opponent who left, or we adjourned */
} Party;

/* For a match that has just been agreed. */
Party party_new(Match *match, Colour seat, const Signer *signer, Milliseconds now);

/* For a match that comes from the store or from the opponent. */
Party party_restored(Match *match, Colour seat, const Signer *signer, Milliseconds last_heard);

/* The link is gone or was replaced: what was on its way may be lost. */
void party_forget_link(Party *party, Milliseconds now);

void party_heard(Party *party, Milliseconds now);
void party_receive_heads(Party *party, const Heads *heads, Milliseconds now);
gboolean party_receive(Party *party, const Entry *entry, Milliseconds now, GError **error);

/* party_may says whether party_sign would succeed. */
gboolean party_may(const Party *party, EntryKind kind, const char *text, GError **error);
gboolean party_sign(Party *party, EntryKind kind, const char *text, Milliseconds now,
                    GError **error);

/* Signs what needs no decision: a forced pass, our own flag fall, the agreement that follows a
 * consent, the answer to a claim, the result. The calls above end with it. */
void party_settle(Party *party, Milliseconds now);

/* Whose clock runs, or COLOUR_NONE. */
Colour party_running_clock(const Party *party, Milliseconds now);
Milliseconds party_time_left(const Party *party, Colour seat, Milliseconds now);

/* Whether the opponent is over time by our measure, with every allowance made. */
gboolean party_opponent_is_late(const Party *party, Milliseconds now);
