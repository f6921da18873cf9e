/* Keeps one authenticated link to every player it can reach. Handlers are called from the main
 * loop, never from inside these functions, and may call any of them but mesh_restart, mesh_leave
 * and mesh_free. */
#pragma once

#include "src/link/contacts/contacts.h"
#include "src/link/routes.h"
#include "src/link/stake.h"

typedef struct Mesh Mesh;

/* An unknown key from beyond our subnets, which waits for the user's consent. */
typedef struct {
    Key key;
    char *name; /* clean, and their own word; NULL if they gave none */
    Address *address;
} Stranger;

typedef struct {
    gboolean (*admits)(const Key *key, gpointer data);
    /* A link is up, perhaps in place of another. `restarted` if the other was to an earlier run. */
    void (*linked)(const Key *key, gboolean restarted, gpointer data);
    void (*unlinked)(const Key *key, Loss loss, const char *cause, gpointer data);
    /* Every message, pings too. A `late` one comes over a link that has been replaced. */
    void (*message)(const Key *key, json_t *message, gboolean late, gpointer data);

    void (*settled)(gpointer data); /* see mesh_look_for_twins */
    Stake (*stake)(gpointer data);  /* all but its times */
    /* Another running copy has our key, and the better right to it. `twin` may be NULL. */
    void (*outranked)(Address *twin, gpointer data);

    gboolean (*knows)(const Key *key, gpointer data); /* so that it is no stranger */
    void (*stranger)(const Stranger *stranger, gpointer data);
    /* We are the stranger at `address`. */
    void (*kept_waiting)(const char *address, gpointer data);
    const char *(*own_name)(gpointer data);

    /* A program of version 1 is not in our room, perhaps only because of letter case. */
    void (*older_room)(Address *address, gpointer data);
    void (*typed_failed)(const char *address, const char *cause, gpointer data);
    void (*placed)(const char *hint, gboolean placed, gpointer data); /* see ContactHandlers */
    void (*moved)(gpointer data); /* this machine's addresses have changed */
    void (*changed)(gpointer data);
} MeshHandlers;

/* `identity` must outlive the mesh. */
Mesh *mesh_new(const Identity *identity, const Room *room, const MeshHandlers *handlers,
               gpointer data);
void mesh_free(Mesh *mesh);

/* Listens on the port `wanted` if it is not 0 and is free, else on the first free one of the usual
 * range, else on any. Returns the port, or 0. `only` is NULL for all addresses; if it is a loopback
 * address, no other is dialled either. */
guint16 mesh_listen(Mesh *mesh, Address *only, guint16 wanted, GError **error);

/* Starts a handshake on a connected socket. NULL if it is connected no longer. */
Link *mesh_add_link(Mesh *mesh, GSocket *socket, gboolean dialler);

/* For a key that another running copy may be using. It is not settled until that time has passed
 * and no such twin is in sight. Until then, nothing but `status` and `ping` is delivered. */
void mesh_look_for_twins(Mesh *mesh, guint milliseconds);
gboolean mesh_key_is_settled(const Mesh *mesh);

GPtrArray *mesh_strangers(const Mesh *mesh); /* of Stranger, borrowed: those who wait */
gboolean mesh_answer_stranger(Mesh *mesh, const Key *key, gboolean admit); /* FALSE if not one */
void mesh_admit_subnets(Mesh *mesh, GPtrArray *subnets);                   /* see subnets_parse */

/* In a host: that key is to be introduced to everyone, and everyone to it. */
void mesh_add_guest(Mesh *mesh, const Key *guest);

/* In a guest: the first before it listens, and the second after that and after each restart. */
void mesh_be_guest(Mesh *mesh);
void mesh_follow_host(Mesh *mesh, const Key *host, Address *address);

/* Ends every link and forgets every contact, after the identity or the room has changed. Calls
 * `unlinked` for each player before it returns. */
void mesh_restart(Mesh *mesh, const Room *room, Loss reason);

/* Says goodbye, and runs the main loop until it has been heard or GOODBYE_MS have passed. */
void mesh_leave(Mesh *mesh);

Contacts *mesh_contacts(Mesh *mesh);
const GPtrArray *mesh_interfaces(const Mesh *mesh);
const Hash *mesh_room_key(const Mesh *mesh);
guint mesh_link_count(const Mesh *mesh);

/* These do nothing, or give nothing, for a key that has no link. */
gboolean mesh_is_linked(const Mesh *mesh, const Key *key);
void mesh_send(Mesh *mesh, const Key *key, const json_t *message);
gboolean mesh_charge(Mesh *mesh, const Key *key, int tokens); /* see link_charge */
void mesh_reject(Mesh *mesh, const Key *key);
char *mesh_address_text(const Mesh *mesh, const Key *key);
guint mesh_round_trip(const Mesh *mesh, const Key *key); /* microseconds */

/* These tell of the latest link to a key in this run, even after it has ended. Without one they
 * give 0, MACHINE_UNKNOWN and ROUTE_UNKNOWN. */
int mesh_version(const Mesh *mesh, const Key *key); /* the lower of theirs and ours */
Machine mesh_machine(const Mesh *mesh, const Key *key);
RouteState mesh_route(const Mesh *mesh, const Key *key);

/* `changed` is called whenever a key's route goes down, or comes up again. */
void mesh_watch_routes(Mesh *mesh, RouteChanged changed, gpointer data);
void mesh_unwatch_routes(Mesh *mesh, gpointer data);

void mesh_broadcast(Mesh *mesh, const json_t *message);

/* In a crowd, a player who vanishes is missed late. Call this every few seconds for one whose loss
 * must be noticed as soon as in a small lobby, which then holds for both sides. */
void mesh_keep_quick(Mesh *mesh, const Key *key);

/* The opponent in a live game is pinged and redialled every second. NULL for nobody. */
void mesh_set_opponent(Mesh *mesh, const Key *key);
