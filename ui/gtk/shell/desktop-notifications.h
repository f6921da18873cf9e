/* One desktop notification at a time; a click on it raises the window.
 *
 * It speaks to org.freedesktop.Notifications itself. GNotification would do so only outside GNOME,
 * whose own service drops notifications from a program that is not installed. */
#pragma once

#include <gtk/gtk.h>

typedef struct Notifier Notifier;

Notifier *notifier_new(GtkWindow *window);
void notifier_free(Notifier *notifier);

/* Replaces the one before. Both are plain text. */
void notifier_show(Notifier *notifier, const char *summary, const char *body);
void notifier_withdraw(Notifier *notifier);
