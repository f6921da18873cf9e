/* Runs this player's matches over the mesh: stores them, exchanges their entries, resumes them, and
 * shows them to watchers. At most one is live, and one is on the board. */
#pragma once

#include "src/link/mesh.h"
#include "src/session/session.h"
#include "src/store/store.h"
#include "src/store/tally.h"

typedef enum {
    NEWS_START,
    NEWS_MOVE, /* text: the action */
    NEWS_UNDO,
    NEWS_COLOURS,
    NEWS_OFFER,    /* by the opponent */
    NEWS_DECLINED, /* by the opponent */
    NEWS_END,
    NEWS_FINAL,
    NEWS_AWAY, /* seat: whose */
    NEWS_BACK, /* likewise */
    NEWS_OFFLINE,
    NEWS_CLAIMABLE,
    NEWS_LOW_TIME,
    NEWS_ADJOURNED, /* or, when watching, no longer shown */
    NEWS_NOTICE,    /* text: a sentence; there may be no session */
    NEWS_ERROR,     /* likewise */
    NEWS_CHANGED,   /* anything else that a view shows */
} NewsKind;

typedef struct {
    NewsKind kind;
    Session *session;
    const char *text;
    int ply;
    Colour seat; /* of a move, or of who is away or back */
} News;

typedef struct {
    /* May read the arena and use the mesh, and must not change the arena. */
    void (*news)(const News *news, gpointer data);
    /* While a game is being agreed, no other may become live: its id, or zeros if that is not known
     * yet. NULL at other times. */
    const Hash *(*awaited)(gpointer data);
    gboolean (*is_bot)(const Key *key, gpointer data);
    gboolean (*may_resume)(const Header *header, gpointer data);
    /* Changes with whatever decides who can link to us. */
    Hash (*reach)(gpointer data);
} SessionsHandlers;

typedef struct Sessions Sessions;

/* It borrows all three. */
Sessions *sessions_new(Mesh *mesh, Store *store, const Signer *signer,
                       const SessionsHandlers *handlers, gpointer data);

/* Takes up the games that were live when the last run ended. */
void sessions_start(Sessions *sessions);

/* Saves what is unsaved, and ends all timers. Call it before sessions_free. */
void sessions_stop(Sessions *sessions);
void sessions_free(Sessions *sessions);

/* Call these for a player whose status has come on a new link, and for one who is gone. */
void sessions_linked(Sessions *sessions, const Key *key, gboolean restarted);
void sessions_unlinked(Sessions *sessions, const Key *key, Loss loss);

/* Call this as soon as a new link is up, and for every message. */
void sessions_link_changed(Sessions *sessions, const Key *key);
void sessions_heard(Sessions *sessions, const Key *key);

/* Ignores messages that are not about a match. */
void sessions_receive(Sessions *sessions, const Key *key, const json_t *message);

/* The first version of the link whose programs play by the present rules. */
enum { PLAYING_VERSION = 2 };
gboolean sessions_can_play_with(const Sessions *sessions, const Key *key);

/* Takes a match that both have just signed, and makes it live. */
void sessions_begin(Sessions *sessions, Match *match);

gboolean sessions_resume(Sessions *sessions, const Key *opponent, GError **error);

/* Asks `player` to show a match; NEWS_START or NEWS_ERROR follows. */
void sessions_watch(Sessions *sessions, const Key *player, const Hash *match);
gboolean sessions_unwatch(Sessions *sessions);

/* Counts games that could not be saved too. */
Tally sessions_tally(const Sessions *sessions, const Key *opponent);

Session *sessions_board(const Sessions *sessions); /* or NULL */
Session *sessions_live(
    const Sessions *sessions); /* the board's, if we play it over the network and it is active */
