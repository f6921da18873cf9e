/* The state of the network in words. */
#pragma once

#include "src/app/network/network.h"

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
