/* Publishes and browses through avahi-daemon, and follows it through restarts. Every call to the
 * daemon blocks, so all of this runs on the thread of daemon.c. */
#pragma once

#include "discovery/publication.h"
#include "discovery/report.h"

typedef struct Client Client;

Client *client_new(GMainContext *context, const Publication *publication, ReportFunc report,
                   gpointer data);
void client_refresh(Client *client);
void client_free(Client *client);
