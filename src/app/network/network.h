/* What the network is doing, in words for people, and the few ways to steer it. */
#pragma once

#include "src/app/app.h"

typedef enum { HEALTH_GOOD, HEALTH_LIMITED, HEALTH_DOWN } Health;

typedef struct {
    Health health;
    char *summary;    /* the status line: "Visible on this network · 5 players nearby" */
    char *discovery;  /* how we are announced, or why we are not */
    char *advice;     /* for an empty lobby: likely causes and what to do, one to a line */
    char **addresses; /* ours, each as others would type it */
    int port;
    guint links;
    GPtrArray *unreachable; /* of char *: who is announced but cannot be dialled */
} NetworkReport;

NetworkReport *network_report(Network *network);
void network_report_free(NetworkReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NetworkReport, network_report_free)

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
gboolean network_set_room(Network *network, const char *passphrase, GError **error);
gboolean network_in_room(Network *network);

/* NULL in the open lobby, and in a room that the user did not choose. */
const char *network_passphrase(Network *network);

/* A passphrase that is easy to read out and too long to guess. */
char *network_invent_passphrase(void);
