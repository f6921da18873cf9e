#include "ui/gtk/tournament/projector.h"

#include "ui/gtk/tournament/awake.h"

static int other_monitor(GtkWindow *window)
{
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
    GdkMonitor *taken =
        gdk_display_get_monitor_at_window(display, gtk_widget_get_window(GTK_WIDGET(window)));
    return gdk_display_get_n_monitors(display) > 1 && gdk_display_get_monitor(display, 0) == taken
               ? 1
               : 0;
}

void projector_show(GtkWindow *window, GtkWindow *opener)
{
    /* In a group of its own, a menu that is open in the main window does not take its keys. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, window);
    keep_awake(window, gtk_window_get_title(window));
    gtk_window_fullscreen_on_monitor(window, gtk_window_get_screen(opener), other_monitor(opener));
    gtk_widget_show(GTK_WIDGET(window));
}
