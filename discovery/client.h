/* Publishes and browses through avahi-daemon, and follows it through restarts. Every call to the
 * daemon blocks, so all of this runs on the default main context of daemon.c's thread. */
#pragma once

#include "discovery/placed.h"
#include "discovery/publication.h"
#include "discovery/report.h"

typedef struct Client Client;

Client *client_new(const Publication *publication, Placed *placed, ReportFunc report,
                   gpointer data);
void client_refresh(Client *client);
void client_free(Client *client);
