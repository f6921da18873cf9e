#include "ui/popover.h"

#include <gtk/gtk-a11y.h>

/* A screen reader may ask after a popover that has just gone, and GTK's own accessible object
 * then uses the missing widget. */
typedef GtkPopoverAccessible PopoverAccessible;
typedef GtkPopoverAccessibleClass PopoverAccessibleClass;
GType popover_accessible_get_type(void);
G_DEFINE_TYPE(PopoverAccessible, popover_accessible, GTK_TYPE_POPOVER_ACCESSIBLE)

static AtkStateSet *popover_accessible_states(AtkObject *accessible)
{
    if (gtk_accessible_get_widget(GTK_ACCESSIBLE(accessible)))
        return ATK_OBJECT_CLASS(popover_accessible_parent_class)->ref_state_set(accessible);
    AtkStateSet *states = atk_state_set_new();
    atk_state_set_add_state(states, ATK_STATE_DEFUNCT);
    return states;
}

static void popover_accessible_class_init(PopoverAccessibleClass *klass)
{
    ATK_OBJECT_CLASS(klass)->ref_state_set = popover_accessible_states;
}

static void popover_accessible_init(PopoverAccessible *self)
{
}

void popover_class_prepare(gpointer klass)
{
    gtk_widget_class_set_accessible_type(klass, popover_accessible_get_type());
}

static void discard(gpointer popover)
{
    gtk_widget_destroy(popover);
}

static void on_popover_unmapped(GtkWidget *popover)
{
    /* GTK goes on using the popover after this signal. */
    widget_call_later(popover, 0, discard);
}

static void on_popover_destroyed(GtkWidget *popover)
{
    g_signal_handlers_disconnect_by_func(popover, on_popover_unmapped, NULL);
}

void popover_open(gpointer popover, gpointer anchor)
{
    gtk_popover_set_relative_to(popover, anchor);
    g_signal_connect(popover, "unmap", G_CALLBACK(on_popover_unmapped), NULL);
    g_signal_connect(popover, "destroy", G_CALLBACK(on_popover_destroyed), NULL);
    g_signal_connect_object(anchor, "destroy", G_CALLBACK(gtk_widget_destroy), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
}
