/* One desktop notification at a time; a click on it raises the window.
 *
 * It speaks to org.freedesktop.Notifications itself. GNotification would do so only outside GNOME,
 * whose own service drops notifications from a program that is not installed. */
#pragma once

#include <gtk/gtk.h>

typedef struct DesktopNotifications DesktopNotifications;

DesktopNotifications *desktop_notifications_new(GtkWindow *window);
void desktop_notifications_free(DesktopNotifications *self);

/* Replaces the one before. Both are plain text. */
void desktop_notifications_show(DesktopNotifications *self, const char *summary, const char *body);
void desktop_notifications_withdraw(DesktopNotifications *self);
