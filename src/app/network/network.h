/* The mesh, whom it dials, and the one registry of messages. Signals:
 *   "linked"       (const Key *, gboolean restarted)  a link is up, perhaps in place of another
 *   "unlinked"     (const Key *, Loss, const char *cause)
 *   "heard"        (const Key *)  before any message is handled, pings too, unless it is late
 *   "rekeyed"      ()  a clone had the better right to our key; every link has ended
 *   "ready"        ()  after that, we are looking for players again
 *   "settled"      ()  no clone is using our key, so things may be signed with it
 *   "survey"       (Involvement *)  each part above fills in what it knows
 *   "refuses-room" (GError **) → gboolean  TRUE, with the error set, keeps us in this room
 *   "leaving-room" ()  the links are about to end
 *   "left-room"    ()  they have */
#pragma once

#include "src/app/events.h"
#include "src/link/mesh.h"
#include "src/profile/settings.h"

G_DECLARE_FINAL_TYPE(Network, network, PARLOUR, NETWORK, GObject)

/* What this player is in the middle of. The pointers last until a part changes. */
typedef struct {
    const char *own_name;
    const Key *opponent; /* in a live game; else NULL */
    const char *opponent_name;
    gboolean opponent_is_away;
    const Hash *organised; /* the id of the tournament that we run; else NULL */
    gboolean entered;      /* we play in one */
} Involvement;

/* It touches no network until network_start. */
Network *network_new(Events *events, Settings *settings, const AppOptions *options, GError **error);
gboolean network_start(Network *network, GError **error);
void network_warn_of_port(Network *network); /* if it is not the one that was asked for */
void network_stop(Network *network);         /* looking for players; the links stay */

Mesh *network_mesh(Network *network); /* the same one for life */
int network_port(Network *network);
Hash network_reach(Network *network); /* changes with whatever decides who can link to us */

typedef enum {
    MESSAGE_EVEN_LATE = 1 << 0,  /* also from a link that has been replaced */
    MESSAGE_EVEN_EARLY = 1 << 1, /* also from someone who is not in the roster yet */
} MessageFlags;

typedef struct {
    const char *type;
    void (*handler)(gpointer data, const Key *from, const json_t *message);
    int cost; /* in tokens, all told, if more than the one that any message costs */
    MessageFlags flags;
} MessageType;

/* Each type has one row in all. The rows are not copied. */
void network_register(Network *network, const MessageType *rows, gsize count, gpointer data);

/* The roster says who is in it. */
void network_set_present(Network *network, const Key *key, gboolean present);
void network_set_blocked(Network *network, const Key *key, gboolean blocked);

/* Takes from the allowance for what the user sends. */
gboolean network_may_send(Network *network, int tokens, GError **error);
void network_send(Network *network, const Key *key, json_t *message); /* takes the message */

/* Nothing may be signed for others until it is known that no clone is using our key. */
gboolean network_key_is_settled(Network *network);
gboolean network_check_key_settled(Network *network, GError **error);

/* Notes the tournament that this copy has just made, and tells whether one is the last so noted. */
void network_note_tournament(Network *network, const Hash *id);
gboolean network_made_tournament(Network *network, const Hash *id);

void network_log(Network *network, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef enum {
    VISIBLE_HERE_ONLY, /* it listens on this computer alone */
    VISIBLE_NOWHERE,   /* there is no network */
    VISIBLE_BY_ADDRESS,
    VISIBLE_SOON,
    VISIBLE_TO_ALL,
} Visibility;

typedef struct {
    Visibility visibility;
    char *discovery;        /* as the log has it: how we are announced, or why we are not */
    char **addresses;       /* ours, each as others would type it */
    GPtrArray *unreachable; /* of char *: addresses that are announced but cannot be dialled */
    guint present;          /* other players */
    Involvement involvement;
} NetworkFacts;

NetworkFacts network_facts(Network *network);
void network_facts_clear(NetworkFacts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NetworkFacts, network_facts_clear)

typedef struct {
    gint64 date; /* Unix time */
    char *text;
} NetworkLogLine;

/* Of NetworkLogLine, oldest first: who came and went, and what discovery did. */
const GPtrArray *network_log_lines(Network *network);

/* Dials "HOST" or "HOST:PORT", now and at later starts. This only checks the spelling: a failure to
 * get through arrives as EVENT_ERROR, and success as EVENT_JOINED. */
gboolean network_connect(Network *network, const char *address, GError **error);
const GPtrArray *network_typed_addresses(Network *network); /* of char * */
gboolean network_forget_address(Network *network, const char *address, GError **error);

/* Runs the main loop until it is known that no clone of this computer is using our key, which
 * takes a second from the start. Until then a tournament cannot be made or run. */
void network_await_key(Network *network);

/* Only players with the same passphrase see each other. NULL returns to the open lobby. */
gboolean network_may_set_room(Network *network, GError **error);
gboolean network_set_room(Network *network, const char *passphrase, GError **error);
gboolean network_in_room(Network *network);

/* NULL in the open lobby, and in a room that the user did not choose. */
const char *network_passphrase(Network *network);

/* A passphrase that is easy to read out and too long to guess. */
char *network_invent_passphrase(void);
