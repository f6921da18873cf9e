/* Shared by mesh.c (the links), listen.c (incoming connections) and introduce.c. */
#pragma once

#include "src/link/mesh.h"

typedef struct {
    Key key;
    Link *link;
    gint64 serial; /* of the `use` that chose the link */
} Peer;

struct Mesh {
    Credentials credentials;
    const MeshHandlers *handlers;
    gpointer data;

    GSocketService *listener;
    Bucket connections, introductions;
    Contacts *contacts;
    Routes *routes;

    Poller *poller;
    GPtrArray *links;  /* all of them, oldest first */
    GHashTable *peers; /* of Peer, by key */
    GHashTable *bans;  /* of Ban, by key */
    gint64 serial;

    gboolean has_opponent;
    Key opponent;
    Milliseconds urged_at;
    guint ticker, tick_ms, sweeper;
};

Link *mesh_add_link(Mesh *mesh, GSocket *socket, gboolean dialler);
void mesh_stop_listening(Mesh *mesh);

/* Where the other end of a link listens, or NULL. */
Address *mesh_listening_address(const Link *link);

/* Tells the peer of our other links, and asks for theirs. */
void introduce_begin(Mesh *mesh, Link *link);

/* Gives an opponent our other addresses, for when the one in use is gone and multicast is too. */
void introduce_self(Mesh *mesh, Link *to);

void introduce_one(Mesh *mesh, Link *to, const Link *who);
void introduce_receive(Mesh *mesh, Link *link, const json_t *message);
void introduce_receive_meet(Mesh *mesh, Link *link, const json_t *message);
