/* One connection to a peer: a tunnel over a channel, with its rate limit and time-outs. The mesh
 * owns every link and decides which is in use. */
#pragma once

#include "src/link/address.h"
#include "src/link/transport/channel.h"
#include "src/link/transport/keepalive.h"
#include "src/link/transport/pace.h"
#include "src/link/transport/tunnel.h"

/* For G_MESSAGES_DEBUG=parlour-link: addresses and key hints, and nothing that a message holds. */
#define link_debug(...) g_log("parlour-link", G_LOG_LEVEL_DEBUG, __VA_ARGS__)

typedef enum {
    LINK_HANDSHAKE,
    LINK_PROVED,
    LINK_WAITING, /* for the consent of either side's user */
    LINK_UP,
    LINK_RETIRED,
    LINK_ENDED,
} LinkState;

enum { NO_SERIAL = -1 };

typedef enum {
    LOSS_HUNG_UP, /* without a word: killed, perhaps */
    LOSS_SILENCE, /* the network, or a sleeping machine */
    LOSS_QUIT,    /* either side said goodbye */
    LOSS_OTHER_ROOM,
    LOSS_REFUSED,    /* by the peer, who wants no link for a while */
    LOSS_REJECTED,   /* by us */
    LOSS_MISBEHAVED, /* the peer broke the protocol or stopped reading */
    LOSS_FLOODED,
} Loss;

typedef struct Link Link;

typedef struct {
    void (*proved)(Link *link, gpointer data);
    void (*message)(Link *link, json_t *message, gpointer data);
    /* Once, perhaps from inside link_send or link_end: it should only note the fact. */
    void (*ended)(Link *link, gpointer data);
} LinkHandlers;

struct Link {
    LinkState state;
    Milliseconds since; /* when it connected, retired or ended */
    Milliseconds sent_at;
    Milliseconds quick_until; /* see link_keep_quick */
    Keepalive keepalive;
    Address *remote, *local;
    gboolean dialled; /* by us */
    Hello peer;       /* from LINK_PROVED on */
    Loss loss;        /* in LINK_ENDED, with a clause for the user: */
    char *cause;

    char *contact; /* for the mesh: what it dialled, until the link is up or has failed */
    gboolean wants_introductions, asks_to_spread, knows_our_addresses;
    gint64 serial;          /* of its `use` */
    gboolean has_knocked;   /* we have given our name, to be let in */
    gboolean is_expected;   /* the user has just typed its address, and has seen nobody yet */
    gboolean has_seen_twin; /* they know of another run with our key */
    gboolean contests;      /* another run is using their key */
    gboolean is_swept;      /* the mesh has dealt with its end */

    Channel *channel;
    Tunnel *tunnel;
    Pace pace;
    gboolean is_finishing; /* it hangs up once nothing waits to be sent */
    GQueue held;           /* of char * */
    gsize held_size;
    const LinkHandlers *handlers;
    gpointer data;
};

/* NULL if the socket is no longer connected. */
Link *link_new(Poller *poller, GSocket *socket, const Credentials *credentials, gboolean dialler,
               const LinkHandlers *handlers, gpointer data);
void link_free(Link *link);

/* Logs what has become of it. */
void link_note(const Link *link, const char *what);

/* Where the other end listens, or NULL. */
Address *link_listening_address(const Link *link);

/* A message that would go too fast for the peer waits its turn. */
void link_send(Link *link, const json_t *message);

/* Keeps a message that has come too early, and asks the peer for no more until it is taken. */
void link_hold(Link *link, const json_t *message);
GPtrArray *link_take_held(Link *link); /* of json_t */

/* Counts against the peer's rate, or for it if negative. FALSE if that ended the link. */
gboolean link_charge(Link *link, int tokens);

/* Keeps reading what is on its way, and drops what waits to be sent. With `hang_up`, tells the peer
 * that we have no more to send. */
void link_retire(Link *link, gboolean hang_up);

void link_end(Link *link, Loss loss, const char *cause);

/* Holds the link at its quickest keepalive, for long enough to find out if the peer has gone. */
void link_keep_quick(Link *link);

/* Applies the time-outs, and pings. `wish` is the longest that we would have either side stay
 * silent; less than PING_IDLE_MS binds only us. */
void link_tick(Link *link, Milliseconds wish, Milliseconds now);

/* Whether it has ended and has nothing left to send. */
gboolean link_is_spent(const Link *link);
