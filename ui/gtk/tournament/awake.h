/* Keeps the screen from blanking, on a desktop that has org.freedesktop.ScreenSaver. */
#pragma once

#include <gtk/gtk.h>

/* It lasts as long as `window`. */
void keep_awake(GtkWindow *window, const char *reason);
