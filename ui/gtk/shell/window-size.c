/* The window opens at the size at which it was closed. */
#include "ui/gtk/shell/window-private.h"

void window_restore_size(MainWindow *self)
{
    g_object_get(self->settings, "window-width", &self->width, "window-height", &self->height,
                 NULL);
    gtk_window_set_default_size(GTK_WINDOW(self), self->width, self->height);
    if (window_settings_is_on(self->settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

void window_note_size(MainWindow *self)
{
    const GdkWindowState imposed =
        GDK_WINDOW_STATE_MAXIMIZED | GDK_WINDOW_STATE_FULLSCREEN | GDK_WINDOW_STATE_TILED;
    GdkWindow *surface = gtk_widget_get_window(GTK_WIDGET(self));
    if (surface && !(gdk_window_get_state(surface) & imposed))
        gtk_window_get_size(GTK_WINDOW(self), &self->width, &self->height);
}

void window_store_size(MainWindow *self)
{
    g_object_set(self->settings, "window-width", self->width, "window-height", self->height,
                 "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)), NULL);
}
