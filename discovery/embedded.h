/* Runs parlour-mdns, our own responder. It is another process because avahi-core and avahi-client
 * export the same symbols. Reports come from the main loop of `context`, and none after
 * embedded_stop. REPORT_DOWN is the last. */
#pragma once

#include "discovery/publication.h"
#include "discovery/report.h"

typedef struct Embedded Embedded;

/* NULL if the program cannot be started. */
Embedded *embedded_start(GMainContext *context, const char *program, const Publication *publication,
                         ReportFunc report, gpointer data);
void embedded_refresh(Embedded *embedded);

/* Frees it. The process withdraws the service and ends, as it does when this one is killed. */
void embedded_stop(Embedded *embedded);
