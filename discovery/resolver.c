#include "discovery/resolver.h"

#include "discovery/txt.h"

#include <avahi-common/defs.h>

/* One reference is the caller's, and one the call's. */
struct Request {
    CatalogService *service;
    GCancellable *freed;
};

/* A connection of our own, since GLib's shared one ends the program when the bus goes away. */
GDBusConnection *resolver_connect(void)
{
    g_autofree char *address = g_dbus_address_get_for_bus_sync(G_BUS_TYPE_SYSTEM, NULL, NULL);
    GDBusConnectionFlags flags = G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                 G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION;
    return address ? g_dbus_connection_new_for_address_sync(address, flags, NULL, NULL, NULL)
                   : NULL;
}

void resolver_disconnect(GDBusConnection *bus)
{
    g_dbus_connection_close_sync(bus, NULL, NULL);
    g_object_unref(bus);
}

static void request_clear(gpointer data)
{
    Request *request = data;
    g_object_unref(request->freed);
}

void request_free(Request *request)
{
    g_cancellable_cancel(request->freed);
    g_rc_box_release_full(request, request_clear);
}

static AvahiStringList *read_txt(GVariant *items)
{
    AvahiStringList *txt = NULL;
    for (gsize i = 0; i < g_variant_n_children(items); i++) {
        g_autoptr(GVariant) item = g_variant_get_child_value(items, i);
        gsize size = 0;
        const guint8 *bytes = g_variant_get_fixed_array(item, &size, 1);
        if (size > 0)
            txt = avahi_string_list_add_arbitrary(txt, bytes, size);
    }
    return txt;
}

static void answer(CatalogService *service, GVariant *reply)
{
    Resolution resolution = {0};
    const char *text = NULL;
    g_autoptr(GVariant) items = NULL;
    g_variant_get(reply, "(iisss&si&sq@aayu)", &resolution.channel.interface,
                  &resolution.channel.protocol, NULL, NULL, NULL, &resolution.host_name, NULL,
                  &text, &resolution.port, &items, NULL);
    AvahiAddress address;
    g_autoptr(AvahiStringList) txt = read_txt(items);
    resolution.txt = txt;
    resolution.address = avahi_address_parse(text, AVAHI_PROTO_UNSPEC, &address);
    if (resolution.address)
        catalog_service_resolved(service, &resolution);
    else
        catalog_service_timed_out(service);
}

static void on_reply(GObject *bus, GAsyncResult *result, gpointer data)
{
    Request *request = data;
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    if (!g_cancellable_is_cancelled(request->freed)) {
        if (reply)
            answer(request->service, reply);
        else
            catalog_service_timed_out(request->service);
    }
    g_rc_box_release_full(request, request_clear);
}

Request *resolver_ask(GDBusConnection *bus, const char *instance, Channel channel,
                      CatalogService *service)
{
    Request *request = g_rc_box_new(Request);
    *request = (Request){service, g_cancellable_new()};
    GVariant *arguments =
        g_variant_new("(iisssiu)", channel.interface, channel.protocol, instance, SERVICE_TYPE,
                      SERVICE_DOMAIN, AVAHI_PROTO_UNSPEC, AVAHI_LOOKUP_USE_MULTICAST);
    g_dbus_connection_call(bus, "org.freedesktop.Avahi", "/", "org.freedesktop.Avahi.Server",
                           "ResolveService", arguments, G_VARIANT_TYPE("(iissssisqaayu)"),
                           G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, request->freed, on_reply,
                           g_rc_box_acquire(request));
    return request;
}
