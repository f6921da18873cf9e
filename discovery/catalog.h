/* Turns Avahi's events, which come once for each interface and protocol, into reports of services
 * and their addresses. It serves both avahi-client and avahi-core, through `Lookups`.
 *
 * A resolver gives only one address, so a service has one resolver until that answers, and then
 * its host, however many services it has, one watch on its A and one on its AAAA records. */
#pragma once

#include "discovery/placed.h"
#include "discovery/report.h"

#include <avahi-common/strlst.h>

enum {
    /* At three lookups each, this stays within the daemon's 1,024 objects for one client. */
    CATALOG_MAX_SERVICES = 320,
    CATALOG_MAX_HOST_RECORDS = 64,
};

typedef struct Catalog Catalog;
typedef struct CatalogService CatalogService;
typedef struct CatalogHost CatalogHost;

/* Where something was heard. */
typedef struct {
    AvahiIfIndex interface;
    AvahiProtocol protocol;
} Channel;

/* A lookup may fail to start, and is then NULL. It never answers from inside these functions. */
typedef struct {
    gpointer (*resolve)(gpointer avahi, const char *instance, Channel channel,
                        CatalogService *service);
    GDestroyNotify free_resolver;
    gpointer (*watch)(gpointer avahi, const char *host_name, guint16 dns_type, CatalogHost *host);
    GDestroyNotify free_watch;
} Lookups;

typedef struct {
    Channel channel;
    const char *host_name;
    const AvahiAddress *address;
    guint16 port;
    const AvahiStringList *txt;
} Resolution;

/* Instance names that start with `own_stem` are ignored. Timers run on the thread's default main
 * context. In a crowd, nothing is looked up for those who are `placed`, which may be NULL. */
Catalog *catalog_new(const Lookups *lookups, gpointer avahi, Placed *placed, const char *own_stem,
                     ReportFunc report, gpointer data);
void catalog_free(Catalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalog, catalog_free)

/* The services of other machines, resolved or not, that are heard over that protocol. */
guint catalog_count(const Catalog *catalog, AvahiProtocol protocol);

/* As if every service had vanished from it. */
void catalog_forget_protocol(Catalog *catalog, AvahiProtocol protocol);

/* Reports every known address again, and retries the lookups that failed. */
void catalog_refresh(Catalog *catalog);

/* Avahi's events. */
void catalog_service_appeared(Catalog *catalog, const char *instance, Channel channel);
void catalog_service_vanished(Catalog *catalog, const char *instance, Channel channel);
void catalog_service_resolved(CatalogService *service, const Resolution *resolution);
void catalog_service_timed_out(CatalogService *service);
void catalog_address_appeared(CatalogHost *host, const AvahiAddress *address, Channel channel);
void catalog_address_vanished(CatalogHost *host, const AvahiAddress *address, Channel channel);
