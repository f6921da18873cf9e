/* A match as this player takes part in it or watches it: what a view shows, and what it may do.
 * Sessions owns every session and announces each change. */
#pragma once

#include "src/match/match.h"

typedef struct Session Session;

typedef enum {
    SESSION_ACTIVE,    /* being played, or watched */
    SESSION_ADJOURNED, /* put aside until the two meet again */
    SESSION_OVER,
} SessionState;

/* The rival, in a game on this computer, who is another person at the keyboard. */
#define RIVAL_GUEST "guest"

const Match *session_match(const Session *session);
SessionState session_state(const Session *session);
gboolean session_is_final(const Session *session);
gboolean session_is_paired(const Session *session); /* it is a game of a tournament */

/* Names a position in the course of a session. No later one has that name, even after an undo. */
typedef struct {
    Hash match;
    guint steps;
} Moment;

Moment session_moment(const Session *session);
gboolean session_is_at(const Session *session, const Moment *moment);

/* "MATCH:STEPS" */
char *moment_text(const Moment *moment);

gboolean session_is_watched(const Session *session);
gboolean session_is_local(const Session *session);  /* played wholly on this computer */
gboolean session_is_shared(const Session *session); /* by two people at one keyboard */

/* The spec of the computer or engine that is the opponent in a local game; else NULL. */
const char *session_computer(const Session *session);

/* The seat that the user acts for: at a shared keyboard, whichever is to act; COLOUR_NONE when
 * watching. */
Colour session_seat(const Session *session);

/* The seat to call "you"; COLOUR_NONE when watching or at a shared keyboard. */
Colour session_viewer(const Session *session);

/* The player at the other end of the network; NULL when watching, and in a local game. */
const Key *session_opponent(const Session *session);
const char *session_opponent_name(const Session *session); /* not when watching */

/* Whether the user could act now if the rules and the turn allowed it. */
gboolean session_check_playing(const Session *session, GError **error);

/* Whether a legal move would be played now. */
gboolean session_is_my_turn(const Session *session);

/* Each "may" says whether its call would succeed, and if not, why. `token` is an action as people
 * type it; to session_may_move, an empty one stands for any. */
gboolean session_may_move(const Session *session, const char *token, GError **error);
gboolean session_move(Session *session, const char *token, GError **error);

/* For ENTRY_RESIGN, ENTRY_ABORT, ENTRY_DECLINE and ENTRY_CLAIM. */
gboolean session_may_sign(const Session *session, EntryKind kind, GError **error);
gboolean session_sign(Session *session, EntryKind kind, GError **error);

/* Makes the offer, or accepts the other side's. In a local game it takes effect at once, and a
 * takeback works after the end too, by putting a new session on the board. An adjournment that
 * needs no consent happens at once; while we are offline, it puts the game aside. */
gboolean session_may_offer(const Session *session, OfferKind kind, GError **error);
gboolean session_offer(Session *session, OfferKind kind, GError **error);

/* The offer that waits for our answer. */
OfferKind session_their_offer(const Session *session);

/* How long the opponent of an active game has been out of reach; -1 while they are here. */
Milliseconds session_away_for(const Session *session);

/* Whether that is because this computer is offline, or has lost all others at once. */
gboolean session_is_offline(const Session *session);

/* Whether a player of an active game is out of reach, as far as we know. It serves watchers too. */
gboolean session_seat_is_away(const Session *session, Colour seat);

/* Whether we have asked a tournament's organiser for the win. */
gboolean session_is_appealing(const Session *session);

/* Why a tournament has stopped the game, as a sentence; else NULL. */
const char *session_stopped(const Session *session);

/* Whether the game is off the board only at our end, so that our clock may be running. */
gboolean session_is_put_aside(const Session *session);

/* Whether our clock would run if the program ended now. */
gboolean session_leaving_costs_time(const Session *session);

/* Time passes without an announcement, so a view that shows a running clock polls these. */
Milliseconds session_time_left(const Session *session, Colour seat);
Colour session_running_clock(const Session *session); /* COLOUR_NONE while both stand still */
gboolean session_time_is_low(const Session *session, Colour seat);
