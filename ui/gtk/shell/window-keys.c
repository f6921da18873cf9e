/* Who gets a key: the widget with the focus, then the accelerators, then the chat or the board. */
#include "ui/gtk/shell/window-private.h"

static gboolean is_plain(const GdkEventKey *event)
{
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) &&
           (event->keyval < GDK_KEY_F1 || event->keyval > GDK_KEY_F12);
}

/* A letter starts a message, or goes to a game that has no chat. Escape returns to the board. */
static gboolean take_stray_key(MainWindow *self, GdkEventKey *event)
{
    if (gtk_grab_get_current() || shows_wide_page(self) || !is_plain(event))
        return GDK_EVENT_PROPAGATE;
    if (event->keyval == GDK_KEY_Escape && shows_game(self)) {
        play_page_confirm(self->play, NULL);
        play_page_focus(self->play);
        return GDK_EVENT_STOP;
    }
    if (!g_unichar_isgraph(gdk_keyval_to_unicode(event->keyval)))
        return GDK_EVENT_PROPAGATE;
    if (!shows_local_game(self))
        return gtk_widget_event(chat_pane_focus(self->chat), (GdkEvent *)event);
    play_page_focus(self->play);
    return gtk_widget_event(GTK_WIDGET(self->play), (GdkEvent *)event);
}

/* GTK would try the accelerators first, and Ctrl+V in a text field would then paste a game. */
gboolean window_take_key(GtkWidget *widget, GdkEventKey *event)
{
    GtkWindow *window = GTK_WINDOW(widget);
    gboolean meant_for_popover = gtk_grab_get_current() && is_plain(event);
    return gtk_window_propagate_key_event(window, event) ||
           (!meant_for_popover && gtk_window_activate_key(window, event)) ||
           gtk_bindings_activate_event(G_OBJECT(window), event) ||
           take_stray_key(PARLOUR_WINDOW(window), event);
}
