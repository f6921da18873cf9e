/* A match as this player takes part in it or watches it: what a view shows, and what it may do.
 * The lobby owns every session and announces each change. */
#pragma once

#include "src/match/match.h"

typedef struct Session Session;

typedef enum {
    SESSION_ACTIVE,    /* being played, or watched */
    SESSION_ADJOURNED, /* put aside until the two meet again */
    SESSION_OVER,
} SessionState;

/* DEED_DRAW and DEED_TAKEBACK make the offer, or accept the other side's. In a local game they
 * take effect at once, and a takeback works after the end too, by putting a new session on the
 * board. DEED_ADJOURN adjourns where that needs no consent, puts the game aside while we are
 * offline, and otherwise is an offer like those two. */
typedef enum {
    DEED_RESIGN,
    DEED_DRAW,
    DEED_TAKEBACK,
    DEED_DECLINE,
    DEED_ABORT,
    DEED_CLAIM,
    DEED_ADJOURN,
} Deed;

const Match *session_match(const Session *session);
SessionState session_state(const Session *session);

/* Names a position in the course of a session. No later one has the same name, even after an undo.
 */
typedef struct {
    Hash match;
    guint steps;
} Moment;

Moment session_moment(const Session *session);
gboolean session_is_at(const Session *session, const Moment *moment);

gboolean session_is_watched(const Session *session);
gboolean session_is_local(const Session *session);  /* played wholly on this computer */
gboolean session_is_shared(const Session *session); /* by two people at one keyboard */

/* The spec of the computer or engine that is the opponent in a local game; else NULL. */
const char *session_computer(const Session *session);

/* The seat that moves and deeds are made for: at a shared keyboard, whichever is to act;
 * COLOUR_NONE when watching. */
Colour session_seat(const Session *session);

/* The seat to call "you"; COLOUR_NONE when watching or at a shared keyboard. */
Colour session_viewer(const Session *session);

/* The player at the other end of the network; NULL when watching, and in a local game. */
const Key *session_opponent(const Session *session);

/* Whether a legal move would be played now. */
gboolean session_is_my_turn(const Session *session);

/* `token` is an action as people type it. */
gboolean session_move(Session *session, const char *token, GError **error);

/* session_may says whether session_do would succeed, and if not, why. */
gboolean session_may(const Session *session, Deed deed, GError **error);
gboolean session_do(Session *session, Deed deed, GError **error);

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
