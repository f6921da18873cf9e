#include "ui/gtk/shell/desktop-notifications.h"

#include "ui/gtk/preferences/window-settings.h"

#include <glib/gi18n.h>

#define SERVICE "org.freedesktop.Notifications"
#define SERVICE_PATH "/org/freedesktop/Notifications"

struct Notifier {
    GtkWindow *window;
    GCancellable *cancel;
    GDBusConnection *bus; /* NULL until the first notification */
    guint subscription;
    guint32 shown;        /* the service's id for ours, or 0 */
    char *summary, *body; /* waiting to be sent, or NULL */
    gboolean wanted;      /* FALSE once it is withdrawn */
    gboolean busy;        /* while an answer is due */
};

static void proceed(Notifier *notifier);

static void on_clicked(GDBusConnection *bus, const char *sender, const char *path,
                       const char *interface, const char *name, GVariant *arguments, gpointer data)
{
    Notifier *notifier = data;
    guint32 id = 0;
    if (g_variant_is_of_type(arguments, G_VARIANT_TYPE("(us)")))
        g_variant_get_child(arguments, 0, "u", &id);
    if (id && id == notifier->shown)
        gtk_window_present(notifier->window);
}

static void on_bus(GObject *source, GAsyncResult *result, gpointer data)
{
    /* With no session bus the notifier stays busy for good. When cancelled, `data` is gone. */
    GDBusConnection *bus = g_bus_get_finish(result, NULL);
    if (!bus)
        return;
    Notifier *notifier = data;
    notifier->bus = bus;
    notifier->busy = FALSE;
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    notifier->subscription =
        g_dbus_connection_signal_subscribe(bus, SERVICE, SERVICE, "ActionInvoked", SERVICE_PATH,
                                           NULL, G_DBUS_SIGNAL_FLAGS_NONE, on_clicked, data, NULL);
    proceed(notifier);
}

static void on_shown(GObject *bus, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GVariant) reply =
        g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    Notifier *notifier = data;
    if (reply)
        g_variant_get(reply, "(u)", &notifier->shown);
    notifier->busy = FALSE;
    proceed(notifier);
}

static void send_waiting(Notifier *notifier)
{
    g_autofree char *summary = g_steal_pointer(&notifier->summary);
    g_autofree char *body = g_steal_pointer(&notifier->body);
    GVariant *arguments = g_variant_new_parsed(
        "(%s, %u, %s, %s, %s, ['default', %s], {'desktop-entry': <%s>}, -1)", PACKAGE_NAME,
        notifier->shown, APP_ID, summary, body, _("Show"), APP_ID);
    notifier->busy = TRUE;
    g_dbus_connection_call(notifier->bus, SERVICE, SERVICE_PATH, SERVICE, "Notify", arguments,
                           G_VARIANT_TYPE("(u)"), G_DBUS_CALL_FLAGS_NONE, -1, notifier->cancel,
                           on_shown, notifier);
}

static void close_shown(Notifier *notifier)
{
    g_dbus_connection_call(notifier->bus, SERVICE, SERVICE_PATH, SERVICE, "CloseNotification",
                           g_variant_new("(u)", notifier->shown), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
                           NULL, NULL, NULL);
    notifier->shown = 0;
}

/* One call at a time, since each needs the id that the last one returned. */
static void proceed(Notifier *notifier)
{
    if (notifier->busy)
        return;
    if (!notifier->wanted && notifier->shown) {
        close_shown(notifier);
    } else if (notifier->summary && notifier->bus) {
        send_waiting(notifier);
    } else if (notifier->summary) {
        notifier->busy = TRUE;
        g_bus_get(G_BUS_TYPE_SESSION, notifier->cancel, on_bus, notifier);
    }
}

static void replace_waiting(Notifier *notifier, char *summary, char *body)
{
    g_free(notifier->summary);
    g_free(notifier->body);
    notifier->summary = summary;
    notifier->body = body;
    notifier->wanted = summary != NULL;
    proceed(notifier);
}

void notifier_show(Notifier *notifier, const char *summary, const char *body)
{
    /* The service reads the body as markup, and the summary as text. */
    replace_waiting(notifier, g_strdup(summary), g_markup_escape_text(body, -1));
}

void notifier_withdraw(Notifier *notifier)
{
    replace_waiting(notifier, NULL, NULL);
}

Notifier *notifier_new(GtkWindow *window)
{
    Notifier *notifier = g_new0(Notifier, 1);
    notifier->window = window;
    notifier->cancel = g_cancellable_new();
    return notifier;
}

void notifier_free(Notifier *notifier)
{
    notifier_withdraw(notifier);
    g_cancellable_cancel(notifier->cancel);
    g_object_unref(notifier->cancel);
    if (notifier->bus) {
        g_dbus_connection_signal_unsubscribe(notifier->bus, notifier->subscription);
        g_object_unref(notifier->bus);
    }
    g_free(notifier);
}
