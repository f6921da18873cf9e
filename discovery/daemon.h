/* Keeps the talk with avahi-daemon, which can stall for seconds, on a thread of its own. Reports
 * come from the main loop of `context`, and none after daemon_stop. */
#pragma once

#include "discovery/publication.h"
#include "discovery/report.h"

typedef struct Daemon Daemon;

Daemon *daemon_start(GMainContext *context, const Publication *publication, ReportFunc report,
                     gpointer data);
void daemon_refresh(Daemon *daemon);
void daemon_set_placed(Daemon *daemon, const char *hint, gboolean placed);

/* Frees it. A thread that is stuck in a call to the daemon is left to end by itself. */
void daemon_stop(Daemon *daemon);
