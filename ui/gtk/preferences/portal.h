/* What the desktop prefers, by the freedesktop.org settings portal, which GTK 3 does not read. It
 * is asked in the background. Until it answers, and where there is none, nothing is preferred. */
#pragma once

#include <gio/gio.h>

typedef struct {
    gboolean dark, contrast, less_motion;
} DesktopPreferences;

typedef struct Portal Portal;

Portal *portal_new(void (*changed)(gpointer data), gpointer data);
void portal_free(Portal *portal);

DesktopPreferences portal_preferences(const Portal *portal);
