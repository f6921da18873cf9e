#include "ui/gtk/preferences/portal.h"

#define SERVICE "org.freedesktop.portal.Desktop"
#define SERVICE_PATH "/org/freedesktop/portal/desktop"
#define INTERFACE "org.freedesktop.portal.Settings"
#define NAMESPACE "org.freedesktop.appearance"

struct Portal {
    void (*changed)(gpointer data);
    gpointer data;
    GCancellable *cancel;
    GDBusConnection *bus; /* NULL until it is reached */
    guint subscription;
    DesktopPreferences preferences;
};

static void take(Portal *portal, const char *key, GVariant *value)
{
    gboolean wanted =
        g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) && g_variant_get_uint32(value) == 1;
    if (g_str_equal(key, "color-scheme"))
        portal->preferences.dark = wanted;
    else if (g_str_equal(key, "contrast"))
        portal->preferences.contrast = wanted;
    else if (g_str_equal(key, "reduced-motion"))
        portal->preferences.less_motion = wanted;
}

static void on_changed(GDBusConnection *bus, const char *sender, const char *path,
                       const char *interface, const char *name, GVariant *arguments, gpointer data)
{
    if (!g_variant_is_of_type(arguments, G_VARIANT_TYPE("(ssv)")))
        return;
    Portal *portal = data;
    const char *key;
    g_autoptr(GVariant) value = NULL;
    g_variant_get(arguments, "(&s&sv)", NULL, &key, &value);
    take(portal, key, value);
    portal->changed(portal->data);
}

/* Here and below, a cancelled call fails, and `data` is then gone. */
static void on_read(GObject *bus, GAsyncResult *result, gpointer data)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    if (!reply)
        return;
    Portal *portal = data;
    g_autoptr(GVariant) all = g_variant_get_child_value(reply, 0);
    g_autoptr(GVariantIter) settings = NULL;
    const char *key;
    GVariant *value;
    if (!g_variant_lookup(all, NAMESPACE, "a{sv}", &settings))
        return;
    while (g_variant_iter_loop(settings, "{&sv}", &key, &value))
        take(portal, key, value);
    portal->changed(portal->data);
}

static void on_bus(GObject *source, GAsyncResult *result, gpointer data)
{
    GDBusConnection *bus = g_bus_get_finish(result, NULL);
    if (!bus)
        return;
    Portal *portal = data;
    portal->bus = bus;
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    portal->subscription = g_dbus_connection_signal_subscribe(
        bus, SERVICE, INTERFACE, "SettingChanged", SERVICE_PATH, NAMESPACE,
        G_DBUS_SIGNAL_FLAGS_NONE, on_changed, portal, NULL);
    g_dbus_connection_call(bus, SERVICE, SERVICE_PATH, INTERFACE, "ReadAll",
                           g_variant_new_parsed("([%s],)", NAMESPACE),
                           G_VARIANT_TYPE("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1,
                           portal->cancel, on_read, portal);
}

Portal *portal_new(void (*changed)(gpointer data), gpointer data)
{
    Portal *portal = g_new(Portal, 1);
    *portal = (Portal){changed, data, g_cancellable_new()};
    g_bus_get(G_BUS_TYPE_SESSION, portal->cancel, on_bus, portal);
    return portal;
}

void portal_free(Portal *portal)
{
    g_cancellable_cancel(portal->cancel);
    g_object_unref(portal->cancel);
    if (portal->bus) {
        g_dbus_connection_signal_unsubscribe(portal->bus, portal->subscription);
        g_object_unref(portal->bus);
    }
    g_free(portal);
}

DesktopPreferences portal_preferences(const Portal *portal)
{
    return portal->preferences;
}
