/* Hosting guests in browsers. The server, parlour-door, runs only while the door is open or guests
 * are inside. Shutting the door keeps newcomers out, and sends nobody away. */
#pragma once

#include "src/app/guests/networks.h"
#include "src/app/parts.h"
#include "src/app/roster/player.h"
#include "src/profile/options.h"

/* Words of events: an EVENT_INVITE that answers the user, and not a change of address; and the
 * EVENT_NOTICE that an invitation is overdue. */
#define INVITE_ASKED "asked"
#define NOTICE_OVERDUE "overdue"

Guests *guests_new(Events *events, Settings *settings, Network *network, Roster *roster,
                   Games *games, const AppOptions *options);
void guests_free(Guests *guests);

/* Lets back in those who were inside when this player last left. The door stays shut. */
void guests_start(Guests *guests);

/* Ends the server and the guests' players, running the main loop until they have gone. */
void guests_stop(Guests *guests);

gboolean guests_may_invite(Guests *guests, GError **error);
gboolean guests_door_is_open(Guests *guests);
gboolean guests_server_listens(Guests *guests);

/* EVENT_INVITE follows as soon as there is an invitation. */
gboolean guests_open_door(Guests *guests, gboolean new_code, GError **error);
void guests_shut_door(Guests *guests); /* the code is then void */

/* Shuts the door and ends the server. The guests keep their games for another day. */
void guests_dismiss(Guests *guests);

typedef struct {
    char *url;        /* with the code */
    char *address;    /* "192.168.1.20:7464" */
    char *code;       /* "bakod-timus" */
    gboolean overdue; /* it has stood for a while, and nobody has loaded the page */
    int port;
} Invitation;

/* NULL while the door is shut, the server is starting or there is no network. */
const Invitation *guests_invitation(Guests *guests);

/* Of GuestNetwork, and the one that the invitation names, or NULL. Only while the server runs. */
const GPtrArray *guests_networks(Guests *guests);
const GuestNetwork *guests_network(Guests *guests);

/* By its address or its interface's name. */
gboolean guests_choose_network(Guests *guests, const char *name, GError **error);

typedef struct {
    Player player; /* only key, name and label; until their player has started, a stand-in key */
    char *id;
    gboolean connected; /* their browser is */
    gboolean busy;      /* in a game or a tournament */
} Guest;

/* Of Guest, sorted by name. Each can be taken for its Player. */
const GPtrArray *guests_inside(Guests *guests);
const Guest *guests_find(Guests *guests, const char *name, GError **error);

/* Not those who are only expected back. */
guint guests_count_present(Guests *guests);
guint guests_count_busy(Guests *guests);

gboolean guests_rename(Guests *guests, const Guest *guest, const char *name, GError **error);
void guests_remove(Guests *guests, const Guest *guest); /* with their key and games, for good */

/* Someone who gave the code and an earlier guest's name, and waits to be that guest again. */
typedef struct {
    char *name;
    char *number; /* their screen shows it too */
} ReturningGuest;

const GPtrArray *guests_returning(Guests *guests); /* of ReturningGuest */
void guests_readmit(Guests *guests, const ReturningGuest *guest, gboolean allow);
