/* The Network's state, and what its files ask of each other. */
#pragma once

#include "discovery/discovery.h"
#include "src/app/network/host.h"
#include "src/common/bucket.h"

struct _Network {
    GObject parent;
    Events *events;
    Settings *settings;
    Mesh *mesh;
    Address *listen; /* NULL for all addresses */
    char *listen_text;
    guint16 wanted_port, port;
    GPtrArray *log; /* of NetworkLogLine */

    GHashTable *handlers;          /* by the message's type */
    GHashTable *present, *blocked; /* sets of Key */
    Bucket allowance;              /* for what the user sends */

    gboolean discovers;
    Discovery *discovery;
    DiscoveryState state;
    char *state_detail;
    GPtrArray *typed;    /* of char *: addresses to dial, the latest last */
    char **command_line; /* addresses to add to those at the start */
    guint search_timer;

    Room room;
    gint64 moves;     /* see HostPlace */
    HostPlace host;   /* in a guest */
    char *passphrase; /* which a guest is never told */
    gboolean passphrase_is_own, told_of_older_room;

    guint rekey_timer;
    Address *twin_address; /* of the clone to whom we are giving up our key */
};

/* It listens on the loopback alone. */
static inline gboolean network_is_shut_in(const Network *network)
{
    return network->listen && address_is_loopback(network->listen);
}

static inline Involvement network_survey(Network *network)
{
    Involvement involvement = {0};
    g_signal_emit_by_name(network, "survey", &involvement);
    return involvement;
}

/* report.c */
char *report_discovery(const Network *network);

/* search.c */
void search_load_addresses(Network *network);
void search_start(Network *network);
void search_again(Network *network); /* after the key or the room has changed */
void search_on_placed(const char *hint, gboolean placed, gpointer data);
void search_on_moved(gpointer data);

/* messages.c */
void messages_receive(const Key *key, json_t *message, gboolean late, gpointer data);

/* rooms.c */
gboolean rooms_choose(Network *network, const char *room_file, GError **error);
void rooms_enter(Network *network, const Room *room);
void rooms_on_older(Address *address, gpointer data);

/* host.c */
void host_dial(Network *network);

/* clones.c */
void clones_start(Network *network);
void clones_on_settled(gpointer data);
Stake clones_stake(gpointer data);
void clones_give_up_key(Address *twin, gpointer data);

/* strangers.c */
void strangers_start(Network *network);
gboolean strangers_knows(const Key *key, gpointer data);
void strangers_on_stranger(const Stranger *stranger, gpointer data);
void strangers_on_kept_waiting(const char *address, gpointer data);
const char *strangers_own_name(gpointer data);
