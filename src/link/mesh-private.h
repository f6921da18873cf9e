/* The mesh's state, and what its files ask of each other. */
#pragma once

#include "src/link/mesh.h"

typedef struct {
    gboolean settled;
    Milliseconds since; /* when it was settled, or else when we began to look */
    guint timer;
    GArray *statements;
} Twins;

struct Mesh {
    Credentials credentials;
    const MeshHandlers *handlers;
    gpointer data;

    GSocketService *listener;
    Address *only; /* the one address that we listen on, or NULL */
    Bucket connections, introductions;
    Contacts *contacts;
    Routes *routes;

    Poller *poller;
    GPtrArray *links;  /* all of them, oldest first */
    GHashTable *peers; /* of the Link that is in use, by key */
    GHashTable *bans;  /* of Ban, by key */
    gint64 serial;
    Milliseconds company_since; /* when `peers` was last empty */

    /* In a crowd, whom we know is compared with one new link at a time. */
    guint ask_timer;
    gboolean has_next_to_ask;
    Key next_to_ask;

    Twins twins;
    GPtrArray *knocks;  /* of strangers */
    GPtrArray *subnets; /* whose strangers need no consent */

    GHashTable *guests; /* a set of Key: our own */
    gboolean is_guest;
    Key host;

    gboolean has_opponent;
    Key opponent;
    Milliseconds urged_at;
    guint ticker, tick_ms, sweeper;
};

/* peers.c */
Link *mesh_find_link(const Mesh *mesh, const Key *key); /* NULL unless it is up */
gboolean mesh_is_own_key(const Mesh *mesh, const Link *link);

/* upkeep.c */
void upkeep_start(Mesh *mesh);
void upkeep_sweep(Mesh *mesh);
void upkeep_check_other_machines(Mesh *mesh); /* whether they are still there, without delay */
void mesh_sweep_soon(Mesh *mesh);

/* listen.c */
void mesh_stop_listening(Mesh *mesh);

/* admission.c. The first two are a link's handlers. The third looks again at all that waits. */
void admission_proved(Link *link, gpointer mesh);
void admission_receive(Link *link, json_t *message, gpointer data);
void admission_review(Mesh *mesh);

/* twins.c */
void twins_begin(Mesh *mesh); /* with a new key */
void twins_clear(Mesh *mesh);
void twins_meet(Mesh *mesh, Link *link);                               /* which has our own key */
gboolean twins_receive(Mesh *mesh, Link *link, const json_t *message); /* FALSE if not theirs */

/* Whether `link` is to another run than the one that is using the key, and must leave it be. */
gboolean twins_keep_waiting(Link *in_use, Link *link);

/* strangers.c */
void strangers_init(Mesh *mesh);
gboolean strangers_keep_waiting(Mesh *mesh, Link *link); /* it may end the link */
void strangers_receive(Mesh *mesh, Link *link, const json_t *message);
void strangers_link_ended(Mesh *mesh, const Link *link);
void strangers_forget_absent(Mesh *mesh, Milliseconds now);

/* introduce.c. For each link that comes up: passes on, and asks for, whatever is needed. */
void introduce_begin(Mesh *mesh, Link *link);

/* Gives an opponent our other addresses, for when the one in use is gone and multicast is too. */
void introduce_self(Mesh *mesh, Link *to);

void introduce_receive(Mesh *mesh, Link *link, const json_t *message);
void introduce_receive_meet(Mesh *mesh, Link *link, const json_t *message);
