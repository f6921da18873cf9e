#include "discovery/responder/server.h"

#include "discovery/catalog.h"
#include "discovery/responder/addresses.h"
#include "discovery/txt.h"

#include <avahi-common/error.h>
#include <avahi-common/malloc.h>
#include <avahi-core/core.h>
#include <avahi-core/log.h>
#include <avahi-core/lookup.h>
#include <avahi-core/publish.h>
#include <avahi-glib/glib-watch.h>

struct Server {
    Publication publication;
    ReportFunc report;
    gpointer data;
    AvahiGLibPoll *poll;
    AvahiServer *avahi;
    Addresses *addresses;
    AvahiSServiceBrowser *browser;
    Catalog *catalog;
    AvahiSEntryGroup *group;
};

/* Lookups. Each is prepared and then started, because Avahi 0.8's `new` functions crash on a name
 * that `prepare` refuses, and the names come from the network. */

static void on_resolved(AvahiSServiceResolver *resolver, AvahiIfIndex interface,
                        AvahiProtocol protocol, AvahiResolverEvent event, const char *name,
                        const char *type, const char *domain, const char *host_name,
                        const AvahiAddress *address, uint16_t port, AvahiStringList *txt,
                        AvahiLookupResultFlags flags, void *service)
{
    if (event != AVAHI_RESOLVER_FOUND || !address) {
        catalog_service_timed_out(service);
        return;
    }
    Resolution resolution = {{interface, protocol}, host_name, address, port, txt};
    catalog_service_resolved(service, &resolution);
}

static gpointer resolve(gpointer avahi, const char *instance, Channel channel,
                        CatalogService *service)
{
    AvahiSServiceResolver *resolver = avahi_s_service_resolver_prepare(
        avahi, channel.interface, channel.protocol, instance, SERVICE_TYPE, SERVICE_DOMAIN,
        AVAHI_PROTO_UNSPEC, AVAHI_LOOKUP_USE_MULTICAST, on_resolved, service);
    if (resolver)
        avahi_s_service_resolver_start(resolver);
    return resolver;
}

static void free_resolver(gpointer resolver)
{
    avahi_s_service_resolver_free(resolver);
}

static void on_record(AvahiSRecordBrowser *browser, AvahiIfIndex interface, AvahiProtocol protocol,
                      AvahiBrowserEvent event, AvahiRecord *record, AvahiLookupResultFlags flags,
                      void *host)
{
    if (event != AVAHI_BROWSER_NEW && event != AVAHI_BROWSER_REMOVE)
        return;
    AvahiAddress address;
    if (record->key->type == AVAHI_DNS_TYPE_A)
        address = (AvahiAddress){AVAHI_PROTO_INET, {.ipv4 = record->data.a.address}};
    else
        address = (AvahiAddress){AVAHI_PROTO_INET6, {.ipv6 = record->data.aaaa.address}};
    if (event == AVAHI_BROWSER_NEW)
        catalog_address_appeared(host, &address, (Channel){interface, protocol});
    else
        catalog_address_vanished(host, &address, (Channel){interface, protocol});
}

static gpointer watch(gpointer avahi, const char *host_name, guint16 dns_type, CatalogHost *host)
{
    AvahiKey *key = avahi_key_new(host_name, AVAHI_DNS_CLASS_IN, dns_type);
    if (!key)
        return NULL;
    AvahiSRecordBrowser *browser =
        avahi_s_record_browser_prepare(avahi, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, key,
                                       AVAHI_LOOKUP_USE_MULTICAST, on_record, host);
    avahi_key_unref(key);
    if (browser)
        avahi_s_record_browser_start_query(browser);
    return browser;
}

static void free_watch(gpointer browser)
{
    avahi_s_record_browser_free(browser);
}

static const Lookups LOOKUPS = {resolve, free_resolver, watch, free_watch};

static void on_browsed(AvahiSServiceBrowser *browser, AvahiIfIndex interface,
                       AvahiProtocol protocol, AvahiBrowserEvent event, const char *name,
                       const char *type, const char *domain, AvahiLookupResultFlags flags,
                       void *data)
{
    Server *server = data;
    if (event == AVAHI_BROWSER_NEW)
        catalog_service_appeared(server->catalog, name, (Channel){interface, protocol});
    else if (event == AVAHI_BROWSER_REMOVE)
        catalog_service_vanished(server->catalog, name, (Channel){interface, protocol});
}

static gboolean browse(Server *server)
{
    server->catalog = catalog_new(&LOOKUPS, server->avahi, NULL, server->publication.stem,
                                  server->report, server->data);
    server->browser = avahi_s_service_browser_new(server->avahi, AVAHI_IF_UNSPEC,
                                                  AVAHI_PROTO_UNSPEC, SERVICE_TYPE, SERVICE_DOMAIN,
                                                  AVAHI_LOOKUP_USE_MULTICAST, on_browsed, server);
    return server->browser != NULL;
}

/* Publishing */

static gboolean publish(Server *server)
{
    const Publication *publication = &server->publication;
    g_autoptr(AvahiStringList) txt = txt_encode(&publication->announcement);
    int error = avahi_server_add_service_strlst(
        server->avahi, server->group, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, 0, publication->instance,
        SERVICE_TYPE, SERVICE_DOMAIN, NULL, publication->port, txt);
    return error == AVAHI_OK && avahi_s_entry_group_commit(server->group) == AVAHI_OK;
}

static void on_group_changed(AvahiServer *avahi, AvahiSEntryGroup *group,
                             AvahiEntryGroupState state, void *data)
{
    Server *server = data;
    if (state != AVAHI_ENTRY_GROUP_COLLISION)
        return;
    publication_rename(&server->publication);
    if (!publish(server))
        server->report(&(Report){.kind = REPORT_DOWN, .error = AVAHI_ERR_COLLISION}, server->data);
}

/* Avahi would write on the terminal that we share with the player. */
static void on_log(AvahiLogLevel level, const char *text)
{
    g_debug("%s", text);
}

static AvahiServer *start_avahi(const Server *server)
{
    avahi_set_log_function(on_log);
    AvahiServerConfig config;
    avahi_server_config_init(&config);
    /* Not the machine's name, which may be too long, a clone's, or held by its own daemon. */
    config.host_name = avahi_strdup(server->publication.stem);
    config.publish_addresses = FALSE;
    config.publish_hinfo = FALSE;
    config.publish_workstation = FALSE;
    config.publish_domain = FALSE;
    config.enable_wide_area = FALSE;
    AvahiServer *avahi =
        avahi_server_new(avahi_glib_poll_get(server->poll), &config, NULL, NULL, NULL);
    avahi_server_config_free(&config);
    return avahi;
}

Server *server_new(const Publication *publication, ReportFunc report, gpointer data)
{
    g_autoptr(Server) server = g_new(Server, 1);
    *server = (Server){
        .publication = *publication,
        .report = report,
        .data = data,
        .poll = avahi_glib_poll_new(NULL, G_PRIORITY_DEFAULT),
    };
    server->avahi = start_avahi(server);
    if (!server->avahi)
        return NULL;
    server->addresses = addresses_publish(server->avahi);
    server->group = avahi_s_entry_group_new(server->avahi, on_group_changed, server);
    if (!server->addresses || !browse(server) || !publish(server))
        return NULL;
    return g_steal_pointer(&server);
}

void server_refresh(Server *server)
{
    catalog_refresh(server->catalog);
}

void server_free(Server *server)
{
    g_clear_pointer(&server->browser, avahi_s_service_browser_free);
    g_clear_pointer(&server->catalog, catalog_free);
    g_clear_pointer(&server->group, avahi_s_entry_group_free);
    g_clear_pointer(&server->addresses, addresses_free);
    g_clear_pointer(&server->avahi, avahi_server_free);
    avahi_glib_poll_free(server->poll);
    g_free(server);
}
