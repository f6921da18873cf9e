/* Publishes and browses with avahi-core, on the default main loop. */
#pragma once

#include "discovery/publication.h"
#include "discovery/report.h"

typedef struct Server Server;

/* NULL if it cannot start, as when another responder keeps the mDNS port to itself. */
Server *server_new(const Publication *publication, ReportFunc report, gpointer data);
void server_refresh(Server *server);

/* Says goodbye on the network. */
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)
