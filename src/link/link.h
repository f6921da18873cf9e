/* One connection to a peer: a tunnel over a channel, with its rate limit and time-outs. The mesh
 * owns every link and decides which is in use. */
#pragma once

#include "src/common/bucket.h"
#include "src/link/address.h"
#include "src/link/channel.h"
#include "src/link/tunnel.h"

typedef enum { LINK_HANDSHAKE, LINK_PROVED, LINK_UP, LINK_RETIRED, LINK_ENDED } LinkState;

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
    Milliseconds heard_at, sent_at;
    Address *remote, *local;
    Hello peer; /* from LINK_PROVED on */
    Loss loss;  /* in LINK_ENDED, with a clause for the user: */
    char *cause;

    char *contact; /* for the mesh: what it dialled, until the link is up or has failed */
    gboolean wants_introductions, asks_to_spread, knows_our_addresses;

    Channel *channel;
    Tunnel *tunnel;
    Bucket allowance;
    const LinkHandlers *handlers;
    gpointer data;
};

/* NULL if the socket is no longer connected. */
Link *link_new(Poller *poller, GSocket *socket, const Credentials *credentials, gboolean dialler,
               const LinkHandlers *handlers, gpointer data);
void link_free(Link *link);

void link_send(Link *link, const json_t *message);

/* Counts against the peer's rate, or for it if negative. FALSE if that ended the link. */
gboolean link_charge(Link *link, int tokens);

/* Keeps reading what is on its way. With `hang_up`, tells the peer that we have no more to send. */
void link_retire(Link *link, gboolean hang_up);

void link_end(Link *link, Loss loss, const char *cause);

/* Applies the time-outs, and pings if nothing was sent for `ping_after`. */
void link_tick(Link *link, Milliseconds ping_after, Milliseconds now);

/* Whether it has ended and has nothing left to send. */
gboolean link_is_spent(const Link *link);
