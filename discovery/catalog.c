#include "discovery/catalog.h"

#include "discovery/publication.h"
#include "discovery/timer.h"
#include "discovery/txt.h"

#include <avahi-common/defs.h>
#include <netinet/in.h>
#include <string.h>

enum {
    LOOPBACK_INTERFACE = 1, /* fixed by Linux, in every network namespace */
    RETRY_FIRST_MS = 250,
    RETRY_LONGEST_MS = 5 * 60 * 1000,
    /* A new watch asks the network, and every responder there pays for each question in proportion
     * to all the recent ones. In a crowd, where one address of each host is known anyway, watches
     * are spread out. */
    HOSTS_WATCHED_AT_ONCE = 12,
    WATCH_SPREAD_MS_PER_HOST = 2000,
    /* One of each pair is enough to make their link. Names sort as keys do, so in a crowd we leave
     * it to those who would dial us, and look them up later in case they cannot. */
    SERVICES_RESOLVED_AT_ONCE = 12,
    RESOLVE_SPREAD_MS_PER_SERVICE = 100,
    /* In a crowd, players tell each other where the rest are, for much less than lookups cost. So
     * those go in rounds, and come to a trickle once there are enough players to tell us. */
    ROUND_MS = 1000,
    IDLE_ROUND_MS = 2000,
    LOOKUPS_PER_ROUND = 8,
    LOOKUPS_IF_WELL_INFORMED = 1,
    WELL_INFORMED = 9,
    LINGER_MS = 2000, /* longer than the name of a player who has quit stays listed */
};

static const guint16 ADDRESS_TYPES[] = {AVAHI_DNS_TYPE_A, AVAHI_DNS_TYPE_AAAA};
static const Channel EVERYWHERE = {AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC};

struct Catalog {
    const Lookups *lookups;
    gpointer avahi;
    char *own_stem;
    ReportFunc report;
    gpointer data;
    GHashTable *services; /* by instance name */
    GHashTable *hosts;    /* by host name; each lives for as long as it has a service */
    Placed *placed;
    guint looked_up; /* services, in this round */
    GSource *review_timer;
};

typedef struct {
    Channel channel;
    AvahiAddress address;
} Record;

struct CatalogHost {
    Catalog *catalog;
    char *name;
    gpointer watches[G_N_ELEMENTS(ADDRESS_TYPES)];
    GSource *watch_timer;
    gint64 needless_at;  /* in milliseconds: when it was new, or all its players were placed */
    GArray *records;     /* of Record */
    GPtrArray *services; /* not owned */
};

/* Why a service has not been looked up yet, if no timer says. */
typedef enum { TURN_NONE, TURN_AWAITED, TURN_NEEDLESS } Turn;

struct CatalogService {
    Catalog *catalog;
    char *instance;
    GArray *channels; /* of Channel */
    gpointer resolver;
    GSource *retry_timer;
    guint retry_ms; /* 0 unless the last resolver failed */
    Turn turn;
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

static gboolean on_watch_due(gpointer host)
{
    host_watch(host);
    return G_SOURCE_REMOVE;
}

static int services_beyond_a_few(const Catalog *catalog)
{
    return MAX((int)g_hash_table_size(catalog->services) - SERVICES_RESOLVED_AT_ONCE, 0);
}

/* Whether we look up only what we cannot do without. */
static gboolean is_thrifty(const Catalog *catalog)
{
    return catalog->placed && services_beyond_a_few(catalog) > 0;
}

static CatalogHost *host_obtain(Catalog *catalog, const char *name)
{
    CatalogHost *host = g_hash_table_lookup(catalog->hosts, name);
    if (host)
        return host;
    host = g_new0(CatalogHost, 1);
    host->catalog = catalog;
    host->needless_at = g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
    host->name = g_strdup(name);
    host->records = g_array_new(FALSE, FALSE, sizeof(Record));
    host->services = g_ptr_array_new();
    g_hash_table_insert(catalog->hosts, host->name, host);

    /* Never at once: it takes a round trip to the daemon, which must not delay the first report. */
    int crowd = MAX((int)g_hash_table_size(catalog->hosts) - HOSTS_WATCHED_AT_ONCE, 0);
    if (!is_thrifty(catalog))
        timer_set(&host->watch_timer, g_main_context_get_thread_default(),
                  (guint)g_random_int_range(0, crowd * WATCH_SPREAD_MS_PER_HOST + 1), on_watch_due,
                  host);
    return host;
}

static void host_unwatch(CatalogHost *host)
{
    for (gsize i = 0; i < G_N_ELEMENTS(host->watches); i++)
        g_clear_pointer(&host->watches[i], host->catalog->lookups->free_watch);
    timer_cancel(&host->watch_timer);
}

static void host_free(gpointer data)
{
    CatalogHost *host = data;
    host_unwatch(host);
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

/* Services */

static void service_report(const CatalogService *service)
{
    for (guint i = 0; service->host && i < service->host->records->len; i++)
        if (!host_record_repeats(service->host, i))
            report_found(service, host_record(service->host, i));
}

static void service_resolve(CatalogService *service, Channel channel)
{
    const Catalog *catalog = service->catalog;
    g_clear_pointer(&service->resolver, catalog->lookups->free_resolver);
    timer_cancel(&service->retry_timer);
    service->resolver =
        catalog->lookups->resolve(catalog->avahi, service->instance, channel, service);
    if (!service->resolver)
        catalog_service_timed_out(service);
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

static gboolean on_retry_due(gpointer service)
{
    service_resolve(service, EVERYWHERE);
    return G_SOURCE_REMOVE;
}

/* Doing without */

static gboolean service_is_placed(const CatalogService *service)
{
    return is_thrifty(service->catalog) && placed_has(service->catalog->placed, service->instance);
}

static gboolean on_review_due(gpointer data);

static void review_in(Catalog *catalog, guint milliseconds)
{
    timer_set(&catalog->review_timer, g_main_context_get_thread_default(), milliseconds,
              on_review_due, catalog);
}

/* Its first lookup, unless that is needless, or must wait for the next round. */
static void service_take_turn(CatalogService *service, Channel channel)
{
    Catalog *catalog = service->catalog;
    guint allowed = is_thrifty(catalog) && placed_count(catalog->placed) >= WELL_INFORMED
                        ? LOOKUPS_IF_WELL_INFORMED
                        : LOOKUPS_PER_ROUND;
    if (service_is_placed(service)) {
        service->turn = TURN_NEEDLESS;
    } else if (is_thrifty(catalog) && catalog->looked_up >= allowed) {
        service->turn = TURN_AWAITED;
    } else {
        service->turn = TURN_NONE;
        if (is_thrifty(catalog) && catalog->looked_up++ == 0)
            review_in(catalog, ROUND_MS);
        service_resolve(service, channel);
    }
}

static gboolean on_wait_over(gpointer data)
{
    CatalogService *service = data;
    timer_cancel(&service->retry_timer);
    service_take_turn(service, EVERYWHERE);
    return G_SOURCE_REMOVE;
}

static void service_wait(CatalogService *service, int milliseconds)
{
    service->turn = TURN_NONE;
    timer_set(&service->retry_timer, g_main_context_get_thread_default(), (guint)milliseconds,
              on_wait_over, service);
}

static void service_review(gpointer instance, gpointer value, gpointer data)
{
    CatalogService *service = value;
    if (service->turn == TURN_AWAITED)
        service_take_turn(service, EVERYWHERE);
    else if (service->turn == TURN_NEEDLESS && !service_is_placed(service))
        service_wait(service, LINGER_MS);
}

static void host_review(gpointer name, gpointer value, gpointer data)
{
    CatalogHost *host = value;
    gboolean needed = FALSE;
    for (guint i = 0; i < host->services->len && !needed; i++)
        needed = !service_is_placed(g_ptr_array_index(host->services, i));
    gint64 now = g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
    if (!needed) {
        host->needless_at = now;
        host_unwatch(host);
    } else if (!is_thrifty(host->catalog) || now - host->needless_at > LINGER_MS) {
        host_watch(host);
    }
}

/* The last review, once the crowd has gone, brings back every lookup. */
static gboolean on_review_due(gpointer data)
{
    Catalog *catalog = data;
    catalog->looked_up = 0;
    timer_cancel(&catalog->review_timer);
    if (is_thrifty(catalog))
        review_in(catalog, IDLE_ROUND_MS);
    g_hash_table_foreach(catalog->services, service_review, NULL);
    g_hash_table_foreach(catalog->hosts, host_review, NULL);
    return G_SOURCE_REMOVE;
}

/* Coming and going */

static CatalogService *service_add(Catalog *catalog, const char *instance, Channel channel)
{
    CatalogService *service = g_new0(CatalogService, 1);
    service->catalog = catalog;
    service->instance = g_strdup(instance);
    service->channels = g_array_new(FALSE, FALSE, sizeof(Channel));
    g_hash_table_insert(catalog->services, service->instance, service);
    if (is_thrifty(catalog) && !catalog->review_timer)
        review_in(catalog, IDLE_ROUND_MS);

    int delay = services_beyond_a_few(catalog) * RESOLVE_SPREAD_MS_PER_SERVICE;
    int order = strncmp(instance, catalog->own_stem, KEY_DIGITS);
    /* A name that starts as ours does may be a clone's, which must be met at once. */
    if (order == 0)
        service_resolve(service, channel);
    else if (order < 0 && delay > 0)
        service_wait(service, g_random_int_range(delay, 2 * delay));
    else
        service_take_turn(service, channel);
    return service;
}

static void service_free(gpointer data)
{
    CatalogService *service = data;
    g_clear_pointer(&service->resolver, service->catalog->lookups->free_resolver);
    timer_cancel(&service->retry_timer);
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

static int service_find_protocol(const CatalogService *service, AvahiProtocol protocol)
{
    for (guint i = 0; i < service->channels->len; i++)
        if (g_array_index(service->channels, Channel, i).protocol == protocol)
            return (int)i;
    return -1;
}

static gboolean service_is_heard_from_afar(const CatalogService *service, AvahiProtocol protocol)
{
    return service_find_protocol(service, protocol) >= 0 &&
           service_find_channel(service, (Channel){LOOPBACK_INTERFACE, protocol}) < 0;
}

static gboolean service_is_useless(gpointer instance, gpointer value, gpointer data)
{
    const CatalogService *service = value;
    return service->retry_ms > 0 || (!service->resolver && !service->retry_timer &&
                                     !service->host && service->turn != TURN_AWAITED);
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
        service = service_add(catalog, instance, channel);
    } else if (service->retry_timer && service->retry_ms > 0) {
        service_resolve(service, EVERYWHERE);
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

static void service_settle(CatalogService *service, const Resolution *resolution)
{
    service_leave_host(service);
    if (resolution->port == 0 || !txt_parse(resolution->txt, &service->announcement))
        return;
    service->port = resolution->port;
    service->host = host_obtain(service->catalog, resolution->host_name);
    g_ptr_array_add(service->host->services, service);

    service_report(service);
    catalog_address_appeared(service->host, resolution->address, resolution->channel);
}

void catalog_service_resolved(CatalogService *service, const Resolution *resolution)
{
    service->retry_ms = 0;
    service_settle(service, resolution);
    /* Left alive, it would go on asking the network for what it already knows. */
    g_clear_pointer(&service->resolver, service->catalog->lookups->free_resolver);
}

void catalog_service_timed_out(CatalogService *service)
{
    g_clear_pointer(&service->resolver, service->catalog->lookups->free_resolver);
    service->retry_ms = CLAMP(service->retry_ms * 4, RETRY_FIRST_MS, RETRY_LONGEST_MS);
    timer_set(&service->retry_timer, g_main_context_get_thread_default(), service->retry_ms,
              on_retry_due, service);
}

void catalog_address_vanished(CatalogHost *host, const AvahiAddress *address, Channel channel)
{
    int index = host_find_record(host, address, channel);
    if (index < 0)
        return;
    g_array_remove_index(host->records, (guint)index);
    /* The name is no longer in use. Its services may go on under another. */
    for (guint i = 0; host->records->len == 0 && i < host->services->len; i++)
        service_resolve(g_ptr_array_index(host->services, i), EVERYWHERE);
}

/* The whole */

Catalog *catalog_new(const Lookups *lookups, gpointer avahi, Placed *placed, const char *own_stem,
                     ReportFunc report, gpointer data)
{
    Catalog *catalog = g_new(Catalog, 1);
    *catalog = (Catalog){
        .lookups = lookups,
        .avahi = avahi,
        .placed = placed,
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
    timer_cancel(&catalog->review_timer);
    g_hash_table_unref(catalog->services);
    g_hash_table_unref(catalog->hosts);
    g_free(catalog->own_stem);
    g_free(catalog);
}

static void service_refresh(gpointer instance, gpointer value, gpointer data)
{
    CatalogService *service = value;
    service_report(service);
    if (service->retry_timer)
        service_resolve(service, EVERYWHERE);
    if (service->host)
        host_watch(service->host);
}

guint catalog_count(const Catalog *catalog, AvahiProtocol protocol)
{
    guint count = 0;
    GHashTableIter iter;
    CatalogService *service;
    for (g_hash_table_iter_init(&iter, catalog->services);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&service);)
        count += service_is_heard_from_afar(service, protocol);
    return count;
}

void catalog_forget_protocol(Catalog *catalog, AvahiProtocol protocol)
{
    g_autoptr(GList) services = g_hash_table_get_values(catalog->services);
    for (const GList *item = services; item; item = item->next) {
        CatalogService *service = item->data;
        for (int index; (index = service_find_protocol(service, protocol)) >= 0;)
            g_array_remove_index_fast(service->channels, (guint)index);
        if (service->channels->len == 0)
            service_remove(service);
    }
}

void catalog_refresh(Catalog *catalog)
{
    g_hash_table_foreach(catalog->services, service_refresh, NULL);
}
