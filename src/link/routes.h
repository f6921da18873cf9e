/* This machine's interfaces, and what is known of the latest link to each key, which outlasts the
 * link: its version, the machine at its other end, and whether the way it went is still open. */
#pragma once

#include "src/link/link.h"

typedef enum {
    ROUTE_UNKNOWN, /* there has been no link in this run */
    ROUTE_UP,
    ROUTE_DOWN, /* the interface is down, has no carrier, or has lost the link's address */
} RouteState;

typedef void (*RouteChanged)(const Key *key, RouteState state, gpointer data);

typedef struct {
    Key key;
    int version;
    Machine machine;
    RouteState state;
    Address *local;       /* NULL if no interface of ours is needed */
    Milliseconds lost_at; /* 0 while linked */
} Route;

typedef struct Routes Routes;

/* `moved` is called after this machine's addresses have changed. */
Routes *routes_new(void (*moved)(gpointer data), gpointer data);
void routes_free(Routes *routes);

/* Of Interface. It lasts until the next return to the main loop. */
const GPtrArray *routes_interfaces(const Routes *routes);

/* Reads the interfaces now, ahead of the kernel's word that they have changed. */
void routes_survey(Routes *routes);

void routes_linked(Routes *routes, const Link *link);
void routes_unlinked(Routes *routes, const Key *key);

/* All zeros for a key that has had no link. */
Route routes_find(const Routes *routes, const Key *key);

void routes_watch(Routes *routes, RouteChanged changed, gpointer data);
void routes_unwatch(Routes *routes, gpointer data);
