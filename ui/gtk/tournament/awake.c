#include "ui/gtk/tournament/awake.h"

#define SERVICE "org.freedesktop.ScreenSaver"
#define SERVICE_PATH "/org/freedesktop/ScreenSaver"

typedef struct {
    GCancellable *cancel;
    char *reason;
    GDBusConnection *bus; /* NULL until it is there */
    GVariant *cookie;     /* the service's answer, or NULL */
} Vigil;

/* In both of these, `data` is gone if the call was cancelled. */
static void on_inhibited(GObject *bus, GAsyncResult *result, gpointer data)
{
    GVariant *cookie = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    if (cookie)
        ((Vigil *)data)->cookie = cookie;
}

static void on_bus(GObject *source, GAsyncResult *result, gpointer data)
{
    GDBusConnection *bus = g_bus_get_finish(result, NULL);
    if (!bus)
        return;
    Vigil *vigil = data;
    vigil->bus = bus;
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    g_dbus_connection_call(bus, SERVICE, SERVICE_PATH, SERVICE, "Inhibit",
                           g_variant_new("(ss)", PACKAGE_NAME, vigil->reason),
                           G_VARIANT_TYPE("(u)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                           vigil->cancel, on_inhibited, vigil);
}

static void vigil_end(gpointer data)
{
    Vigil *vigil = data;
    g_cancellable_cancel(vigil->cancel);
    if (vigil->cookie)
        g_dbus_connection_call(vigil->bus, SERVICE, SERVICE_PATH, SERVICE, "UnInhibit",
                               vigil->cookie, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL,
                               NULL);
    g_clear_pointer(&vigil->cookie, g_variant_unref);
    g_clear_object(&vigil->bus);
    g_object_unref(vigil->cancel);
    g_free(vigil->reason);
    g_free(vigil);
}

void keep_awake(GtkWindow *window, const char *reason)
{
    Vigil *vigil = g_new(Vigil, 1);
    *vigil = (Vigil){g_cancellable_new(), g_strdup(reason)};
    g_object_set_data_full(G_OBJECT(window), "parlour-vigil", vigil, vigil_end);
    g_bus_get(G_BUS_TYPE_SESSION, vigil->cancel, on_bus, vigil);
}
