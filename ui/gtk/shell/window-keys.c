/* Who gets a key: text that is being typed, then the accelerators, then the widget with the focus,
 * and last the chat or the board. */
#include "ui/gtk/shell/window-private.h"

static gboolean is_plain(const GdkEventKey *event)
{
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) &&
           (event->keyval < GDK_KEY_F1 || event->keyval > GDK_KEY_F12);
}

static gboolean takes_text(GtkWidget *focus)
{
    return focus && gtk_widget_get_mapped(focus) &&
           (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_LABEL(focus) ||
            gtk_widget_get_ancestor(focus, GTK_TYPE_COMBO_BOX));
}

/* Even if the text has no use for it. GTK's cannot be undone, but people will try. */
static gboolean is_meant_for_text(const GdkEventKey *event)
{
    return is_plain(event) ? event->keyval != GDK_KEY_Escape
                           : gdk_keyval_to_lower(event->keyval) == GDK_KEY_z;
}

/* A letter starts a message, or goes to a game that has no chat. */
static gboolean take_stray_key(MainWindow *self, GdkEventKey *event)
{
    if (gtk_grab_get_current() || shows_wide_page(self) || !is_plain(event) ||
        !g_unichar_isgraph(gdk_keyval_to_unicode(event->keyval)))
        return GDK_EVENT_PROPAGATE;
    if (!shows_local_game(self))
        return gtk_widget_event(chat_pane_focus(self->chat), (GdkEvent *)event);
    play_page_focus(self->play);
    return gtk_window_activate_key(GTK_WINDOW(self), event);
}

/* GTK would always try the accelerators first, and N in a comment would number the stones. */
static gboolean offer_key(GtkWindow *window, GdkEventKey *event)
{
    gboolean popover = gtk_grab_get_current() != NULL;
    if (!popover && !takes_text(gtk_window_get_focus(window)))
        return gtk_window_activate_key(window, event) ||
               gtk_window_propagate_key_event(window, event);
    gboolean reserved = is_meant_for_text(event) || (popover && is_plain(event));
    return gtk_window_propagate_key_event(window, event) ||
           (!reserved && gtk_window_activate_key(window, event));
}

gboolean window_take_key(GtkWidget *widget, GdkEventKey *event)
{
    return offer_key(GTK_WINDOW(widget), event) ||
           gtk_bindings_activate_event(G_OBJECT(widget), event) ||
           take_stray_key(PARLOUR_WINDOW(widget), event);
}
