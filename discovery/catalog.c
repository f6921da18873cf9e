#include "discovery/catalog.h"

#include "discovery/txt.h"

#include <avahi-common/defs.h>
#include <netinet/in.h>
#include <string.h>

enum { LOOPBACK_INTERFACE = 1 }; /* fixed by Linux, in every network namespace */

static const guint16 ADDRESS_TYPES[] = {AVAHI_DNS_TYPE_A, AVAHI_DNS_TYPE_AAAA};

struct Catalog {
    const Lookups *lookups;
    gpointer avahi;
    char *own_stem;
    ReportFunc report;
    gpointer data;
    GHashTable *services; /* by instance name */
    GHashTable *hosts;    /* by host name; each lives for as long as it has a service */
};

typedef struct {
    Channel channel;
    AvahiAddress address;
} Record;

struct CatalogHost {
    Catalog *catalog;
    char *name;
    gpointer watches[G_N_ELEMENTS(ADDRESS_TYPES)];
    GArray *records;     /* of Record */
    GPtrArray *services; /* not owned */
};

typedef enum { RESOLVER_ASKING, RESOLVER_ANSWERED, RESOLVER_FAILED } ResolverState;

struct CatalogService {
    Catalog *catalog;
    char *instance;
    GArray *channels; /* of Channel */
    gpointer resolver;
    ResolverState state;
    CatalogHost *host; /* NULL until it resolves to a well-formed announcement */
    Announcement announcement;
    guint16 port;
};

static gboolean same_channel(Channel a, Channel b)
{
    return a.interface == b.interface && a.protocol == b.protocol;
}

/* Addresses */

static struct in6_addr as_ipv6(const AvahiAddress *address)
{
    struct in6_addr ipv6;
    memcpy(&ipv6, address->data.ipv6.address, sizeof ipv6);
    return ipv6;
}

static guint32 record_scope(const Record *record)
{
    if (record->address.proto != AVAHI_PROTO_INET6)
        return 0;
    struct in6_addr ipv6 = as_ipv6(&record->address);
    return IN6_IS_ADDR_LINKLOCAL(&ipv6) ? (guint32)record->channel.interface : 0;
}

/* Anyone can announce any address. None from the network may point at this machine's own
 * loopback services, under any spelling. */
static gboolean record_is_usable(const Record *record)
{
    gboolean local = record->channel.interface == LOOPBACK_INTERFACE;
    if (record->address.proto == AVAHI_PROTO_INET) {
        guint32 network = ntohl(record->address.data.ipv4.address) >> IN_CLASSA_NSHIFT;
        return network == IN_LOOPBACKNET ? local : network != 0 && network < 224;
    }
    struct in6_addr ipv6 = as_ipv6(&record->address);
    if (IN6_IS_ADDR_LOOPBACK(&ipv6))
        return local;
    return !IN6_IS_ADDR_UNSPECIFIED(&ipv6) && !IN6_IS_ADDR_MULTICAST(&ipv6) &&
           !IN6_IS_ADDR_V4MAPPED(&ipv6);
}

static void report_found(const CatalogService *service, const Record *record)
{
    Report report = {
        .kind = REPORT_FOUND,
        .announcement = service->announcement,
        .scope = record_scope(record),
        .port = service->port,
    };
    g_strlcpy(report.instance, service->instance, sizeof report.instance);
    avahi_address_snprint(report.address, sizeof report.address, &record->address);
    service->catalog->report(&report, service->catalog->data);
}

/* Hosts */

static const Record *host_record(const CatalogHost *host, guint index)
{
    return &g_array_index(host->records, Record, index);
}

static int host_find_record(const CatalogHost *host, const AvahiAddress *address, Channel channel)
{
    for (guint i = 0; i < host->records->len; i++) {
        const Record *record = host_record(host, i);
        if (same_channel(record->channel, channel) &&
            avahi_address_cmp(&record->address, address) == 0)
            return (int)i;
    }
    return -1;
}

/* Whether an earlier record, heard on another channel, leads to the same place. */
static gboolean host_record_repeats(const CatalogHost *host, guint index)
{
    const Record *record = host_record(host, index);
    for (guint i = 0; i < index; i++) {
        const Record *earlier = host_record(host, i);
        if (avahi_address_cmp(&earlier->address, &record->address) == 0 &&
            record_scope(earlier) == record_scope(record))
            return TRUE;
    }
    return FALSE;
}

static void host_watch(CatalogHost *host)
{
    const Catalog *catalog = host->catalog;
    for (gsize i = 0; i < G_N_ELEMENTS(ADDRESS_TYPES); i++)
        if (!host->watches[i])
            host->watches[i] =
                catalog->lookups->watch(catalog->avahi, host->name, ADDRESS_TYPES[i], host);
}

static CatalogHost *host_obtain(Catalog *catalog, const char *name)
{
    CatalogHost *host = g_hash_table_lookup(catalog->hosts, name);
    if (host)
        return host;
    host = g_new0(CatalogHost, 1);
    host->catalog = catalog;
    host->name = g_strdup(name);
    host->records = g_array_new(FALSE, FALSE, sizeof(Record));
    host->services = g_ptr_array_new();
    g_hash_table_insert(catalog->hosts, host->name, host);
    return host;
}

static void host_free(gpointer data)
{
    CatalogHost *host = data;
    for (gsize i = 0; i < G_N_ELEMENTS(host->watches); i++)
        g_clear_pointer(&host->watches[i], host->catalog->lookups->free_watch);
    g_array_unref(host->records);
    g_ptr_array_unref(host->services);
    g_free(host->name);
    g_free(host);
}

void catalog_address_appeared(CatalogHost *host, const AvahiAddress *address, Channel channel)
{
    Record record = {channel, *address};
    if (host->records->len >= CATALOG_MAX_HOST_RECORDS || !record_is_usable(&record) ||
        host_find_record(host, address, channel) >= 0)
        return;
    g_array_append_val(host->records, record);
    if (host_record_repeats(host, host->records->len - 1))
        return;
    for (guint i = 0; i < host->services->len; i++)
        report_found(g_ptr_array_index(host->services, i), &record);
}

void catalog_address_vanished(CatalogHost *host, const AvahiAddress *address, Channel channel)
{
    int index = host_find_record(host, address, channel);
    if (index >= 0)
        g_array_remove_index(host->records, (guint)index);
}

/* Services */

static void service_report(const CatalogService *service)
{
    for (guint i = 0; service->host && i < service->host->records->len; i++)
        if (!host_record_repeats(service->host, i))
            report_found(service, host_record(service->host, i));
}

static void service_resolve(CatalogService *service)
{
    const Catalog *catalog = service->catalog;
    g_clear_pointer(&service->resolver, catalog->lookups->free_resolver);
    service->resolver = catalog->lookups->resolve(catalog->avahi, service->instance, service);
    service->state = service->resolver ? RESOLVER_ASKING : RESOLVER_FAILED;
}

static void service_leave_host(CatalogService *service)
{
    CatalogHost *host = g_steal_pointer(&service->host);
    if (!host)
        return;
    g_ptr_array_remove_fast(host->services, service);
    if (host->services->len == 0)
        g_hash_table_remove(service->catalog->hosts, host->name);
}

static CatalogService *service_add(Catalog *catalog, const char *instance)
{
    CatalogService *service = g_new0(CatalogService, 1);
    service->catalog = catalog;
    service->instance = g_strdup(instance);
    service->channels = g_array_new(FALSE, FALSE, sizeof(Channel));
    g_hash_table_insert(catalog->services, service->instance, service);
    service_resolve(service);
    return service;
}

static void service_free(gpointer data)
{
    CatalogService *service = data;
    g_clear_pointer(&service->resolver, service->catalog->lookups->free_resolver);
    service_leave_host(service);
    g_array_unref(service->channels);
    g_free(service->instance);
    g_free(service);
}

static void service_remove(CatalogService *service)
{
    Catalog *catalog = service->catalog;
    Report report = {.kind = REPORT_LOST};
    g_strlcpy(report.instance, service->instance, sizeof report.instance);
    catalog->report(&report, catalog->data);
    g_hash_table_remove(catalog->services, service->instance);
}

static int service_find_channel(const CatalogService *service, Channel channel)
{
    for (guint i = 0; i < service->channels->len; i++)
        if (same_channel(g_array_index(service->channels, Channel, i), channel))
            return (int)i;
    return -1;
}

static gboolean service_is_useless(gpointer instance, gpointer value, gpointer data)
{
    const CatalogService *service = value;
    return service->state == RESOLVER_FAILED ||
           (service->state == RESOLVER_ANSWERED && !service->host);
}

/* The names of machines that were switched off stay in caches for over an hour. */
static gboolean make_room(Catalog *catalog)
{
    if (g_hash_table_size(catalog->services) < CATALOG_MAX_SERVICES)
        return TRUE;
    CatalogService *useless = g_hash_table_find(catalog->services, service_is_useless, NULL);
    if (useless)
        service_remove(useless);
    return useless != NULL;
}

void catalog_service_appeared(Catalog *catalog, const char *instance, Channel channel)
{
    if (g_str_has_prefix(instance, catalog->own_stem))
        return;
    CatalogService *service = g_hash_table_lookup(catalog->services, instance);
    if (!service) {
        if (!make_room(catalog))
            return;
        service = service_add(catalog, instance);
    } else if (service->state == RESOLVER_FAILED) {
        service_resolve(service);
    }
    if (service_find_channel(service, channel) < 0)
        g_array_append_val(service->channels, channel);
}

void catalog_service_vanished(Catalog *catalog, const char *instance, Channel channel)
{
    CatalogService *service = g_hash_table_lookup(catalog->services, instance);
    int index = service ? service_find_channel(service, channel) : -1;
    if (index < 0)
        return;
    g_array_remove_index_fast(service->channels, (guint)index);
    if (service->channels->len == 0)
        service_remove(service);
}

void catalog_service_resolved(CatalogService *service, const Resolution *resolution)
{
    service->state = RESOLVER_ANSWERED;
    /* A resolver answers again whenever a record changes, even while the service is withdrawn. */
    if (service->host && service->port == resolution->port &&
        g_str_equal(service->host->name, resolution->host_name))
        return;

    service_leave_host(service);
    if (resolution->port == 0 || !txt_parse(resolution->txt, &service->announcement))
        return;
    service->port = resolution->port;
    service->host = host_obtain(service->catalog, resolution->host_name);
    g_ptr_array_add(service->host->services, service);

    service_report(service);
    /* Before the watches, since starting one is a round trip to the daemon. */
    catalog_address_appeared(service->host, resolution->address, resolution->channel);
    host_watch(service->host);
}

void catalog_service_timed_out(CatalogService *service)
{
    /* A resolver keeps to the channel and the records of its first answer, so one that has lost
     * them is replaced. One that never had an answer goes on asking, ever less often. */
    if (service->state == RESOLVER_ANSWERED)
        service_resolve(service);
    else
        service->state = RESOLVER_FAILED;
}

/* The whole */

Catalog *catalog_new(const Lookups *lookups, gpointer avahi, const char *own_stem,
                     ReportFunc report, gpointer data)
{
    Catalog *catalog = g_new(Catalog, 1);
    *catalog = (Catalog){
        .lookups = lookups,
        .avahi = avahi,
        .own_stem = g_strdup(own_stem),
        .report = report,
        .data = data,
        .services = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, service_free),
        .hosts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, host_free),
    };
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    g_hash_table_unref(catalog->services);
    g_hash_table_unref(catalog->hosts);
    g_free(catalog->own_stem);
    g_free(catalog);
}

static void service_refresh(gpointer instance, gpointer value, gpointer data)
{
    CatalogService *service = value;
    service_report(service);
    if (service->state == RESOLVER_FAILED)
        service_resolve(service);
    if (service->host)
        host_watch(service->host);
}

void catalog_refresh(Catalog *catalog)
{
    g_hash_table_foreach(catalog->services, service_refresh, NULL);
}
