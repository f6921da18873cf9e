/* The state of the arena and its sessions, and what the files of this folder ask of each other. */
#pragma once

#include "src/match/company.h"
#include "src/match/party.h"
#include "src/session/sessions.h"
#include "src/store/games.h"

typedef struct {
    Key key;
    SendCursor feed;
} Watcher;

/* How far the views have been told. */
typedef struct {
    guint entries;
    int ply;
    Outcome outcome;
    gboolean together, away, offline, waits, claimable, low_time, swapped;
    Colour missing; /* who it was that went away */
    guint setbacks;
    gboolean gone[2]; /* when watching, by seat */
} Told;

/* How things stood when the timeline was last stored. */
typedef struct {
    gboolean exists;
    GamePresence presence;
    guint entries;
    Milliseconds at;
} KeptTimeline;

/* The second seat of a game played on this computer. */
typedef struct {
    char *rival;
    Signer signer;
    Colour own_seat;
} Local;

struct Session {
    Sessions *sessions;
    Match *match;
    Party party; /* when watching, its seat is COLOUR_NONE and it holds only the awaited heads */
    gboolean active;
    Told told;
    Local *local; /* NULL for a game over the network */

    char *stopped;          /* why a tournament has stopped it, or NULL */
    Hash reach;             /* ours, when we were last linked to the opponent */
    gboolean shuns;         /* we ended the link by blocking the opponent */
    gboolean link_was_lost; /* since the views were last told that the game starts */

    guint saved; /* entries */
    gboolean unsaved;
    gboolean damaged; /* its rows are left as they are */
    KeptTimeline kept;

    GArray *watchers; /* of Watcher */

    /* When watching */
    SendCursor sources[2]; /* what each player has sent us; open while they show the game */
    gboolean missed[2],
        unlinked[2]; /* that player is away by the other's word; we have lost them */
    Milliseconds turn_began;
};

typedef struct Computer Computer;

struct Sessions {
    Mesh *mesh;
    Store *store;
    const Signer *signer;
    const SessionsHandlers *handlers;
    gpointer data;

    GPtrArray *all;
    Session *board;
    Computer *computer; /* NULL once the arena has stopped */
    guint ticker, tick_ms, saver;
    Milliseconds started;
    GHashTable *neighbours; /* the keys of those who are here, on other machines */
    Company company;

    Hash wanted;  /* the match that we have asked to watch, or zeros */
    Hash watched; /* the last one we did watch, whose entries may still be on their way */
};

Session *session_new(Sessions *sessions, Match *match, Party party);
void session_free(Session *session);

/* A claim that we have yet to answer is no end. */
gboolean session_is_over(const Session *session);
Outcome session_outcome(const Session *session);
gboolean session_is_final(const Session *session);
gboolean session_is_with(const Session *session, const Key *key);
const char *session_opponent_name(const Session *session);

/* After any change: stores, then sends, then tells. */
void session_publish(Session *session);
void session_save(Session *session);

/* Tells the party the time, and its surroundings. */
void session_observe(Session *session);

/* Whether it has to be observed even while the opponent is not linked. */
gboolean session_is_attended(const Session *session);
void session_keep_timeline(Session *session, gboolean even_if_unchanged);
void attendance_arrive(Sessions *sessions, const Key *key);
void attendance_depart(Sessions *sessions, const Key *key, Loss loss);

Session *sessions_playing(const Sessions *sessions); /* as sessions_live, but local games too */
Session *sessions_find(const Sessions *sessions, const Hash *match);
void sessions_put_on_board(Sessions *sessions, Session *session);
void sessions_send_entries(Sessions *sessions, const Key *key, SendCursor *feed,
                           const Match *match);

gboolean sessions_awaits(const Sessions *sessions, const Match *match);

/* Leaves to the store whatever nobody is looking at or exchanging. */
void sessions_tidy(Sessions *sessions);
void sessions_save_later(Sessions *sessions);

/* Sets the ticker and the mesh by what is on the board. */
void sessions_attend(Sessions *sessions);

void exchange_send(Session *session);  /* whatever its party has to say */
void exchange_offer(Session *session); /* asks the opponent to go on with it */

/* NULL if it is damaged, or is not ours. */
Session *recall_session(Sessions *sessions, const StoredGame *game);

/* Of Session: our games with `key` that are not final, the latest first. */
GPtrArray *recall_open_sessions(Sessions *sessions, const Key *key);

/* NULL unless the message is about a match between us and `key`. */
Session *recall_for_sync(Sessions *sessions, const Key *key, const json_t *message);

/* Signs for the time used in this turn, which would else be lost. */
void session_stop_local_clock(Session *session);

void local_free(Local *local);
gboolean local_may(const Session *session, Deed deed, GError **error);
gboolean local_do(Session *session, Deed deed, GError **error);

/* As party_settle and party_sign, for both seats. */
void local_settle(Session *session);
gboolean local_sign(Session *session, Colour seat, EntryKind kind, const char *text,
                    GError **error);

/* A signed result stands, so an undo after the end goes on from `ply` in a new match. */
void local_branch(Session *ended, int ply);

Computer *computer_new(void);
void computer_free(Computer *computer);

/* The computer acts on any news, but only from the main loop. */
void computer_hear(Sessions *sessions, const News *news);

void news_tell(Sessions *sessions, Session *session, NewsKind kind);
void news_say(Sessions *sessions, Session *session, NewsKind kind, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void news_of_start(Session *session);
void news_of_refusal(Session *session, Colour sender, const GError *error);

/* Tells whatever has changed since the last call. */
void news_catch_up(Session *session);

void audience_feed(Session *session);
void audience_tell_waiting(Session *session);
void audience_dismiss(Session *session);
void audience_linked(Sessions *sessions, const Key *key);
void audience_unlinked(Sessions *sessions, const Key *key);
void audience_link_changed(Session *session, const Key *key);
void audience_receive_watch(Sessions *sessions, const Key *key, const json_t *message);
void audience_receive_show(Sessions *sessions, const Key *key, const json_t *message);
void audience_receive_waiting(Sessions *sessions, const Key *key, const json_t *message);
void audience_receive_unwatch(Sessions *sessions, const Key *key, const json_t *message);
void audience_receive_entry(Session *session, Colour sender, const Entry *entry);
