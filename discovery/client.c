#include "discovery/client.h"

#include "discovery/catalog.h"
#include "discovery/resolver.h"
#include "discovery/timer.h"
#include "discovery/txt.h"

#include <avahi-client/client.h>
#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/error.h>
#include <avahi-glib/glib-watch.h>
#include <string.h>

enum { RECONNECT_MS = 2000 };

struct Client {
    Publication publication;
    ReportFunc report;
    gpointer data;
    AvahiGLibPoll *poll;
    GSource *update; /* the pending call of update() */

    AvahiClient *avahi;
    int failure; /* of the browser or the group, until update() deals with it */
    AvahiServiceBrowser *browser;
    GDBusConnection *resolver;
    Catalog *catalog;
    AvahiEntryGroup *group;
    gboolean group_is_stale;
};

static gboolean update(gpointer data);

/* Avahi calls back from inside its constructors, and objects cannot be freed from there. */
static void schedule_update(Client *client, guint delay_ms)
{
    timer_set(&client->update, g_main_context_get_thread_default(), delay_ms, update, client);
}

static void tell(const Client *client, ReportKind kind, int error)
{
    client->report(&(Report){.kind = kind, .error = error}, client->data);
}

/* Lookups */

static gpointer resolve(gpointer data, const char *instance, Channel channel,
                        CatalogService *service)
{
    const Client *client = data;
    return resolver_ask(client->resolver, instance, channel, service);
}

static void free_resolver(gpointer request)
{
    request_free(request);
}

static void on_record(AvahiRecordBrowser *browser, AvahiIfIndex interface, AvahiProtocol protocol,
                      AvahiBrowserEvent event, const char *name, uint16_t class, uint16_t type,
                      const void *bytes, size_t size, AvahiLookupResultFlags flags, void *host)
{
    gboolean ipv4 = type == AVAHI_DNS_TYPE_A;
    if (size != (ipv4 ? sizeof(AvahiIPv4Address) : sizeof(AvahiIPv6Address)))
        return;
    AvahiAddress address = {.proto = ipv4 ? AVAHI_PROTO_INET : AVAHI_PROTO_INET6};
    memcpy(&address.data, bytes, size);
    if (event == AVAHI_BROWSER_NEW)
        catalog_address_appeared(host, &address, (Channel){interface, protocol});
    else if (event == AVAHI_BROWSER_REMOVE)
        catalog_address_vanished(host, &address, (Channel){interface, protocol});
}

static gpointer watch(gpointer data, const char *host_name, guint16 dns_type, CatalogHost *host)
{
    const Client *client = data;
    return avahi_record_browser_new(client->avahi, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, host_name,
                                    AVAHI_DNS_CLASS_IN, dns_type, AVAHI_LOOKUP_USE_MULTICAST,
                                    on_record, host);
}

static void free_watch(gpointer browser)
{
    avahi_record_browser_free(browser);
}

static const Lookups LOOKUPS = {resolve, free_resolver, watch, free_watch};

/* Browsing */

static void on_browsed(AvahiServiceBrowser *browser, AvahiIfIndex interface, AvahiProtocol protocol,
                       AvahiBrowserEvent event, const char *name, const char *type,
                       const char *domain, AvahiLookupResultFlags flags, void *data)
{
    Client *client = data;
    if (event == AVAHI_BROWSER_NEW) {
        catalog_service_appeared(client->catalog, name, (Channel){interface, protocol});
    } else if (event == AVAHI_BROWSER_REMOVE) {
        catalog_service_vanished(client->catalog, name, (Channel){interface, protocol});
    } else if (event == AVAHI_BROWSER_FAILURE) {
        client->failure = AVAHI_ERR_FAILURE;
        schedule_update(client, 0);
    }
}

static int browse(Client *client)
{
    if (client->browser)
        return AVAHI_OK;
    client->resolver = resolver_connect();
    if (!client->resolver)
        return AVAHI_ERR_DBUS_ERROR;
    client->browser =
        avahi_service_browser_new(client->avahi, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, SERVICE_TYPE,
                                  SERVICE_DOMAIN, AVAHI_LOOKUP_USE_MULTICAST, on_browsed, client);
    if (!client->browser)
        return avahi_client_errno(client->avahi);
    client->catalog =
        catalog_new(&LOOKUPS, client, client->publication.stem, client->report, client->data);
    return AVAHI_OK;
}

/* Publishing */

static void on_group_changed(AvahiEntryGroup *group, AvahiEntryGroupState state, void *data)
{
    Client *client = data;
    if (state == AVAHI_ENTRY_GROUP_COLLISION) {
        client->group_is_stale = TRUE;
        schedule_update(client, 0);
    } else if (state == AVAHI_ENTRY_GROUP_FAILURE) {
        client->failure = AVAHI_ERR_FAILURE;
        schedule_update(client, 0);
    }
}

/* The daemon holds back a group that is often reset, so a stale one is freed, not reused. */
static void withdraw(Client *client)
{
    g_clear_pointer(&client->group, avahi_entry_group_free);
    client->group_is_stale = FALSE;
}

static int publish(Client *client)
{
    if (client->group)
        return AVAHI_OK;
    client->group = avahi_entry_group_new(client->avahi, on_group_changed, client);
    if (!client->group)
        return avahi_client_errno(client->avahi);

    const Publication *publication = &client->publication;
    g_autoptr(AvahiStringList) txt = txt_encode(&publication->announcement);
    int error = avahi_entry_group_add_service_strlst(
        client->group, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, 0, publication->instance, SERVICE_TYPE,
        SERVICE_DOMAIN, NULL, publication->port, txt);
    if (error == AVAHI_ERR_COLLISION)
        publication_rename(&client->publication);
    return error == AVAHI_OK ? avahi_entry_group_commit(client->group) : error;
}

/* The connection */

static void on_client_changed(AvahiClient *avahi, AvahiClientState state, void *data)
{
    Client *client = data;
    /* The service names the host, which is being renamed because another machine has its name. */
    if (state == AVAHI_CLIENT_S_COLLISION || state == AVAHI_CLIENT_S_REGISTERING)
        client->group_is_stale = client->group != NULL;
    schedule_update(client, 0);
}

static void stop_work(Client *client)
{
    withdraw(client);
    g_clear_pointer(&client->browser, avahi_service_browser_free);
    g_clear_pointer(&client->catalog, catalog_free);
    g_clear_pointer(&client->resolver, resolver_disconnect);
    client->failure = AVAHI_OK;
}

/* Does whatever the daemon's state allows, and reports how far that went. */
static int work(Client *client)
{
    AvahiClientState state = avahi_client_get_state(client->avahi);
    if (state == AVAHI_CLIENT_CONNECTING)
        return AVAHI_ERR_NO_DAEMON;
    if (state == AVAHI_CLIENT_FAILURE)
        return AVAHI_ERR_DISCONNECTED;

    int error = client->failure != AVAHI_OK ? client->failure : browse(client);
    if (client->group_is_stale) {
        /* Under a new name, so that everyone resolves it afresh. */
        withdraw(client);
        publication_rename(&client->publication);
    }
    if (error == AVAHI_OK && state == AVAHI_CLIENT_S_RUNNING)
        error = publish(client);
    if (error == AVAHI_OK)
        tell(client, client->group ? REPORT_PUBLISHED : REPORT_WAITING, AVAHI_OK);
    return error;
}

static gboolean update(gpointer data)
{
    Client *client = data;
    if (!client->avahi)
        client->avahi = avahi_client_new(avahi_glib_poll_get(client->poll), AVAHI_CLIENT_NO_FAIL,
                                         on_client_changed, client, NULL);
    timer_cancel(&client->update);

    int error = client->avahi ? work(client) : AVAHI_ERR_DBUS_ERROR;
    if (error == AVAHI_OK)
        return G_SOURCE_REMOVE;
    tell(client, REPORT_DOWN, error);
    stop_work(client);

    /* These two last until a daemon starts or stops, of which the connection will tell. */
    if (error != AVAHI_ERR_NO_DAEMON && error != AVAHI_ERR_NOT_PERMITTED) {
        g_clear_pointer(&client->avahi, avahi_client_free);
        schedule_update(client, RECONNECT_MS);
    }
    return G_SOURCE_REMOVE;
}

Client *client_new(const Publication *publication, ReportFunc report, gpointer data)
{
    Client *client = g_new(Client, 1);
    *client = (Client){
        .publication = *publication,
        .report = report,
        .data = data,
        .poll = avahi_glib_poll_new(g_main_context_get_thread_default(), G_PRIORITY_DEFAULT),
    };
    schedule_update(client, 0);
    return client;
}

void client_refresh(Client *client)
{
    if (client->catalog)
        catalog_refresh(client->catalog);
}

void client_free(Client *client)
{
    stop_work(client);
    g_clear_pointer(&client->avahi, avahi_client_free);
    timer_cancel(&client->update);
    avahi_glib_poll_free(client->poll);
    g_free(client);
}
