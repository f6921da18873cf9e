/* The window opens at the size at which it was closed. */
#include "ui/gtk/shell/window-private.h"

void window_restore_size(MainWindow *self)
{
    self->width = g_settings_get_int(self->settings, "window-width");
    self->height = g_settings_get_int(self->settings, "window-height");
    gtk_window_set_default_size(GTK_WINDOW(self), self->width, self->height);
    if (g_settings_get_boolean(self->settings, "window-maximized"))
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

/* Each setting is a write to the disk, which an unchanged value is spared. */
static void store(GSettings *settings, const char *key, GVariant *floating)
{
    g_autoptr(GVariant) value = g_variant_ref_sink(floating);
    g_autoptr(GVariant) stored = g_settings_get_value(settings, key);
    if (!g_variant_equal(value, stored) && g_settings_is_writable(settings, key))
        g_settings_set_value(settings, key, value);
}

void window_store_size(MainWindow *self)
{
    enum { LONGEST_SIDE = 16384 }; /* as in the schema */
    store(self->settings, "window-width", g_variant_new_int32(MIN(self->width, LONGEST_SIDE)));
    store(self->settings, "window-height", g_variant_new_int32(MIN(self->height, LONGEST_SIDE)));
    store(self->settings, "window-maximized",
          g_variant_new_boolean(gtk_window_is_maximized(GTK_WINDOW(self))));
}
