/* Resolves services with avahi-daemon's one-shot ResolveService, for which avahi-client has no
 * call.
 *
 * The answer is nearly always in the daemon's cache. But a resolver that is still alive after 0.1 s
 * asks the network all the same, and avahi-client's lives until we have freed it. When many players
 * start together those questions slow every daemon, so that yet more resolvers live that long. */
#pragma once

#include "discovery/catalog.h"

typedef struct Request Request;

/* These block. NULL if there is no system bus. */
GDBusConnection *resolver_connect(void);
void resolver_disconnect(GDBusConnection *bus);

/* Ends in catalog_service_resolved or catalog_service_timed_out, from the thread's default main
 * context, unless it is freed first. */
Request *resolver_ask(GDBusConnection *bus, const char *instance, Channel channel,
                      CatalogService *service);
void request_free(Request *request);
