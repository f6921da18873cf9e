#include "src/app/guests/awake.h"

#include <gio/gio.h>

struct Awake {
    GCancellable *cancel;
    char *reason;
    GPtrArray *locks; /* of GUnixFDList: each holds for as long as it is open */
};

/* In both of these, `data` is gone if the call was cancelled. */
static void on_inhibited(GObject *bus, GAsyncResult *result, gpointer data)
{
    GUnixFDList *lock = NULL;
    g_autoptr(GVariant) answer = g_dbus_connection_call_with_unix_fd_list_finish(
        G_DBUS_CONNECTION(bus), &lock, result, NULL);
    if (answer && lock)
        g_ptr_array_add(((Awake *)data)->locks, lock);
}

static void on_bus(GObject *source, GAsyncResult *result, gpointer data)
{
    /* One at a time, since somebody who is logged in from afar may have only the first. */
    static const char *const kinds[] = {"idle", "sleep"};
    g_autoptr(GDBusConnection) bus = g_bus_get_finish(result, NULL);
    if (!bus)
        return;
    Awake *awake = data;
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        g_dbus_connection_call_with_unix_fd_list(
            bus, "org.freedesktop.login1", "/org/freedesktop/login1",
            "org.freedesktop.login1.Manager", "Inhibit",
            g_variant_new("(ssss)", kinds[i], PACKAGE_NAME, awake->reason, "block"),
            G_VARIANT_TYPE("(h)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, awake->cancel,
            on_inhibited, awake);
}

Awake *awake_begin(const char *reason)
{
    Awake *awake = g_new(Awake, 1);
    *awake = (Awake){g_cancellable_new(), g_strdup(reason),
                     g_ptr_array_new_with_free_func(g_object_unref)};
    g_bus_get(G_BUS_TYPE_SYSTEM, awake->cancel, on_bus, awake);
    return awake;
}

void awake_end(Awake *awake)
{
    g_cancellable_cancel(awake->cancel);
    g_object_unref(awake->cancel);
    g_free(awake->reason);
    g_ptr_array_unref(awake->locks);
    g_free(awake);
}
