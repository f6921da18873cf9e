#include "discovery/client.h"

#include "discovery/catalog.h"
#include "discovery/query.h"
#include "discovery/resolver.h"
#include "discovery/timer.h"
#include "discovery/txt.h"

#include <avahi-client/client.h>
#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/error.h>
#include <avahi-glib/glib-watch.h>
#include <string.h>

enum { RECONNECT_MS = 2000, CHOICE_MS = 500, IPV4_CROWD = 24 };

struct Client {
    Publication publication;
    Placed *placed;
    ReportFunc report;
    gpointer data;
    AvahiGLibPoll *poll;
    GSource *update; /* the pending call of update() */

    AvahiClient *avahi;
    int failure; /* of the browser or the group, until update() deals with it */
    AvahiServiceBrowser *browser, *ipv6_browser;
    GSource *choice;    /* the pending call of choose_protocols() */
    gboolean is_lonely; /* so whatever IPv4 lists may be long gone */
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

static gboolean choose_protocols(gpointer data);

static void choose_protocols_in(Client *client, guint delay_ms)
{
    if (!client->choice)
        timer_set(&client->choice, g_main_context_get_thread_default(), delay_ms, choose_protocols,
                  client);
}

static void on_browsed(AvahiServiceBrowser *browser, AvahiIfIndex interface, AvahiProtocol protocol,
                       AvahiBrowserEvent event, const char *name, const char *type,
                       const char *domain, AvahiLookupResultFlags flags, void *data)
{
    Client *client = data;
    if (event == AVAHI_BROWSER_NEW) {
        catalog_service_appeared(client->catalog, name, (Channel){interface, protocol});
    } else if (event == AVAHI_BROWSER_REMOVE) {
        catalog_service_vanished(client->catalog, name, (Channel){interface, protocol});
    } else if (event == AVAHI_BROWSER_CACHE_EXHAUSTED && browser == client->browser) {
        if (catalog_count(client->catalog, AVAHI_PROTO_INET) < QUERY_CROWD)
            query_send();
        timer_cancel(&client->choice);
        choose_protocols_in(client, 0);
    } else if (event == AVAHI_BROWSER_FAILURE) {
        client->failure = AVAHI_ERR_FAILURE;
        schedule_update(client, 0);
    }
    choose_protocols_in(client, CHOICE_MS);
}

static AvahiServiceBrowser *browser_new(Client *client, AvahiProtocol protocol)
{
    return avahi_service_browser_new(client->avahi, AVAHI_IF_UNSPEC, protocol, SERVICE_TYPE,
                                     SERVICE_DOMAIN, AVAHI_LOOKUP_USE_MULTICAST, on_browsed,
                                     client);
}

/* A browser's questions list all the services that it knows, and a crowd heard over IPv4 need not
 * be listed again over IPv6. A player with only IPv6 still hears us, and dials. */
static gboolean choose_protocols(gpointer data)
{
    Client *client = data;
    timer_cancel(&client->choice);
    client->is_lonely = client->is_lonely && placed_count(client->placed) == 0;
    guint heard = client->is_lonely ? 0 : catalog_count(client->catalog, AVAHI_PROTO_INET);
    if (heard >= IPV4_CROWD && client->ipv6_browser) {
        g_clear_pointer(&client->ipv6_browser, avahi_service_browser_free);
        catalog_forget_protocol(client->catalog, AVAHI_PROTO_INET6);
    } else if (heard < IPV4_CROWD * 2 / 3 && !client->ipv6_browser) {
        client->ipv6_browser = browser_new(client, AVAHI_PROTO_INET6);
        if (!client->ipv6_browser)
            choose_protocols_in(client, RECONNECT_MS);
    }
    return G_SOURCE_REMOVE;
}

static int browse(Client *client)
{
    if (client->browser)
        return AVAHI_OK;
    client->resolver = resolver_connect();
    if (!client->resolver)
        return AVAHI_ERR_DBUS_ERROR;
    client->browser = browser_new(client, AVAHI_PROTO_INET);
    if (!client->browser)
        return avahi_client_errno(client->avahi);
    client->catalog = catalog_new(&LOOKUPS, client, client->placed, client->publication.stem,
                                  client->report, client->data);
    choose_protocols_in(client, CHOICE_MS);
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
    g_clear_pointer(&client->ipv6_browser, avahi_service_browser_free);
    timer_cancel(&client->choice);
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

Client *client_new(const Publication *publication, Placed *placed, ReportFunc report, gpointer data)
{
    Client *client = g_new(Client, 1);
    *client = (Client){
        .publication = *publication,
        .placed = placed,
        .report = report,
        .data = data,
        .poll = avahi_glib_poll_new(g_main_context_get_thread_default(), G_PRIORITY_DEFAULT),
    };
    schedule_update(client, 0);
    return client;
}

void client_refresh(Client *client)
{
    if (!client->catalog)
        return;
    catalog_refresh(client->catalog);
    client->is_lonely = TRUE; /* until the choice finds that somebody is placed */
    choose_protocols_in(client, 0);
}

void client_free(Client *client)
{
    stop_work(client);
    g_clear_pointer(&client->avahi, avahi_client_free);
    timer_cancel(&client->update);
    avahi_glib_poll_free(client->poll);
    g_free(client);
}
