#include "ui/gtk/shell/desktop-notifications.h"

#include "ui/gtk/widgets/app-id.h"

#include <glib/gi18n.h>

#define SERVICE "org.freedesktop.Notifications"
#define SERVICE_PATH "/org/freedesktop/Notifications"

struct DesktopNotifications {
    GtkWindow *window;
    GCancellable *cancel;
    GDBusConnection *bus; /* NULL until the first notification */
    guint subscription;
    guint32 shown;        /* the service's id for ours, or 0 */
    char *summary, *body; /* waiting to be sent, or NULL */
    gboolean wanted;      /* FALSE once it is withdrawn */
    gboolean busy;        /* while an answer is due */
};

static void proceed(DesktopNotifications *self);

static void on_clicked(GDBusConnection *bus, const char *sender, const char *path,
                       const char *interface, const char *name, GVariant *arguments, gpointer data)
{
    DesktopNotifications *self = data;
    guint32 id = 0;
    if (g_variant_is_of_type(arguments, G_VARIANT_TYPE("(us)")))
        g_variant_get_child(arguments, 0, "u", &id);
    if (id && id == self->shown)
        gtk_window_present(self->window);
}

static void on_bus(GObject *source, GAsyncResult *result, gpointer data)
{
    /* With no session bus it stays busy for good. When cancelled, `data` is gone. */
    GDBusConnection *bus = g_bus_get_finish(result, NULL);
    if (!bus)
        return;
    DesktopNotifications *self = data;
    self->bus = bus;
    self->busy = FALSE;
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    self->subscription =
        g_dbus_connection_signal_subscribe(bus, SERVICE, SERVICE, "ActionInvoked", SERVICE_PATH,
                                           NULL, G_DBUS_SIGNAL_FLAGS_NONE, on_clicked, data, NULL);
    proceed(self);
}

static void on_shown(GObject *bus, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GVariant) reply =
        g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    DesktopNotifications *self = data;
    if (reply)
        g_variant_get(reply, "(u)", &self->shown);
    self->busy = FALSE;
    proceed(self);
}

static void send_waiting(DesktopNotifications *self)
{
    g_autofree char *summary = g_steal_pointer(&self->summary);
    g_autofree char *body = g_steal_pointer(&self->body);
    GVariant *arguments =
        g_variant_new_parsed("(%s, %u, %s, %s, %s, ['default', %s], {'desktop-entry': <%s>}, -1)",
                             PACKAGE_NAME, self->shown, APP_ID, summary, body, _("Show"), APP_ID);
    self->busy = TRUE;
    g_dbus_connection_call(self->bus, SERVICE, SERVICE_PATH, SERVICE, "Notify", arguments,
                           G_VARIANT_TYPE("(u)"), G_DBUS_CALL_FLAGS_NONE, -1, self->cancel,
                           on_shown, self);
}

static void close_shown(DesktopNotifications *self)
{
    g_dbus_connection_call(self->bus, SERVICE, SERVICE_PATH, SERVICE, "CloseNotification",
                           g_variant_new("(u)", self->shown), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
                           NULL, NULL, NULL);
    self->shown = 0;
}

/* One call at a time, since each needs the id that the last one returned. */
static void proceed(DesktopNotifications *self)
{
    if (self->busy)
        return;
    if (!self->wanted && self->shown) {
        close_shown(self);
    } else if (self->summary && self->bus) {
        send_waiting(self);
    } else if (self->summary) {
        self->busy = TRUE;
        g_bus_get(G_BUS_TYPE_SESSION, self->cancel, on_bus, self);
    }
}

static void replace_waiting(DesktopNotifications *self, char *summary, char *body)
{
    g_free(self->summary);
    g_free(self->body);
    self->summary = summary;
    self->body = body;
    self->wanted = summary != NULL;
    proceed(self);
}

void desktop_notifications_show(DesktopNotifications *self, const char *summary, const char *body)
{
    /* The service reads the body as markup, and the summary as text. */
    replace_waiting(self, g_strdup(summary), g_markup_escape_text(body, -1));
}

void desktop_notifications_withdraw(DesktopNotifications *self)
{
    replace_waiting(self, NULL, NULL);
}

DesktopNotifications *desktop_notifications_new(GtkWindow *window)
{
    DesktopNotifications *self = g_new0(DesktopNotifications, 1);
    self->window = window;
    self->cancel = g_cancellable_new();
    return self;
}

void desktop_notifications_free(DesktopNotifications *self)
{
    desktop_notifications_withdraw(self);
    g_cancellable_cancel(self->cancel);
    g_object_unref(self->cancel);
    if (self->bus) {
        g_dbus_connection_signal_unsubscribe(self->bus, self->subscription);
        g_object_unref(self->bus);
    }
    g_free(self);
}
