/* The matches that are in memory, of whatever kind, and the one that is on the board. It stores
 * them, gives them their ticks, and passes on what they announce. */
#pragma once

#include "src/common/event.h"
#include "src/common/voucher.h"
#include "src/link/mesh.h"
#include "src/session/session.h"
#include "src/store/store.h"
#include "src/store/tally.h"

#define GAME_LOG_DOMAIN "parlour-game"

/* All of it is borrowed. */
typedef struct {
    Mesh *mesh;
    Store *store;
    const Signer *signer;

    /* Something is different, in that session unless it is NULL. It comes before each event too. */
    void (*changed)(const Session *session, gpointer data);
    void (*event)(const Event *event, gpointer data);
    gpointer data;

    const Voucher *voucher;  /* our own */
    const char *guests_root; /* NULL unless we are a guest; see cores.h */
} SessionsContext;

typedef struct Sessions Sessions;

Sessions *sessions_new(const SessionsContext *context);
const SessionsContext *sessions_context(const Sessions *sessions);

/* Saves what is unsaved, and ends all timers. Call it before either of the next two. */
void sessions_stop(Sessions *sessions);
void sessions_clear(Sessions *sessions); /* it is then as new */
void sessions_free(Sessions *sessions);

Session *sessions_board(const Sessions *sessions);   /* or NULL */
Session *sessions_playing(const Sessions *sessions); /* that one, if it is active and we play */
Session *sessions_live(const Sessions *sessions);    /* and if that is over the network */
Session *sessions_find(const Sessions *sessions, const Hash *match);

/* Takes a local game off the board, if one is there. An unfinished one can be resumed. */
void sessions_put_away(Sessions *sessions);

/* Leaves to the store whatever nobody is looking at or exchanging. */
void sessions_tidy(Sessions *sessions);

/* Counts games that could not be saved too. */
Tally sessions_tally(const Sessions *sessions, const Key *opponent);

/* For EVENT_NOTICE and EVENT_ERROR, which name no game. */
void sessions_tell(Sessions *sessions, EventKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
void sessions_changed(Sessions *sessions, const Session *session); /* which may be NULL */
