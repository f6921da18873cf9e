/* What a kind of game provides, and what it may ask of its session. There are three kinds: over the
 * network, on this computer, and watched. */
#pragma once

#include "src/session/sessions.h"

enum { PLAYING_TICK_MS = 100, WAITING_TICK_MS = 500 };

/* Who can reach whom. session.h explains each field, under its getter. */
typedef struct {
    Milliseconds away_for;
    gboolean away[2], offline, appealing, put_aside, leaving_costs_time;
} Connection;

/* Each operation is given the kind's own struct. */
typedef struct {
    gboolean (*is_over)(gconstpointer game);
    Colour (*running_clock)(gconstpointer game);
    Milliseconds (*time_left)(gconstpointer game, Colour seat);
    gboolean (*is_needed)(gconstpointer game); /* even while it is off the board, and saved */
    GDestroyNotify free;

    /* All four are NULL for a game that is only watched. */
    gboolean (*may_sign)(gconstpointer game, EntryKind kind, const char *text, GError **error);
    gboolean (*sign)(gpointer game, EntryKind kind, const char *text, GError **error);
    gboolean (*may_offer)(gconstpointer game, OfferKind kind, GError **error);
    gboolean (*offer)(gpointer game, OfferKind kind, GError **error);

    /* Any of these may be NULL. */
    Connection (*connection)(gconstpointer game);
    guint (*tick_ms)(gconstpointer game); /* how often it wants a tick; 0 for never */
    void (*tick)(gpointer game);
    void (*yield)(gpointer game); /* only a kind that has this gives way to another game */
    void (*stop)(gpointer game);  /* the program is ending */
} SessionKind;

/* Takes `game` and `match`. `seat` is ours, or COLOUR_NONE; `rival` is NULL unless the game is
 * local. `game` must be ready to say whether it is over. */
Session *sessions_add(Sessions *sessions, const SessionKind *kind, gpointer game, Match *match,
                      Colour seat, const char *rival);
void sessions_remove(Sessions *sessions, Session *session);

/* Makes it active, in place of whatever was on the board. announce_start must follow. */
void session_take_board(Session *session);

/* Sets the ticker and the mesh by what is on the board. */
void sessions_attend(Sessions *sessions);

/* The struct that sessions_add was given; NULL for no session, or one of another kind. */
gpointer session_game(const Session *session, const SessionKind *kind);

/* A claim that we have yet to answer is no end. */
gboolean session_is_over(const Session *session);
Outcome session_outcome(const Session *session);

/* Active is being played or followed. A watched game stays so after its end. */
gboolean session_is_active(const Session *session);
void session_deactivate(Session *session);
void session_set_stopped(Session *session, const char *why); /* or NULL */

/* How much of a match the store has. */
typedef struct {
    guint entries;
    gboolean due;     /* it must be written even if it has no more entries */
    gboolean damaged; /* its rows are left as they are */
} Saving;

Saving *session_saving(Session *session);
void session_save(Session *session);

/* An event about the session, naming the opponent if there is one. */
void session_emit(Session *session, Event event, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A line for the log domain "parlour-game". */
void session_log(const Session *session, const char *format, ...) G_GNUC_PRINTF(2, 3);
