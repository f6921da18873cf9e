#include "ui/gtk/widgets/popover.h"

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

/* GTK cuts off a popover that fits on neither side of its anchor. One to the left is moved over
 * the anchor instead, by pointing further along. It then hangs from the window's contents, since
 * GTK closes one that points out of its anchor's scrolled view. */
static void keep_in_window(GtkPopover *popover, GtkWidget *anchor)
{
    enum { TAIL_AND_SHADOW = 32 };
    GtkWidget *contents = gtk_bin_get_child(GTK_BIN(gtk_widget_get_toplevel(anchor)));
    int width, x, y;
    gtk_widget_get_preferred_width(gtk_bin_get_child(GTK_BIN(popover)), NULL, &width);
    if (gtk_popover_get_position(popover) != GTK_POS_LEFT ||
        !gtk_widget_translate_coordinates(anchor, contents, 0, 0, &x, &y))
        return;
    gboolean mirrored = gtk_widget_get_direction(anchor) == GTK_TEXT_DIR_RTL;
    int whole = gtk_widget_get_allocated_width(contents), needed = width + TAIL_AND_SHADOW;
    if ((mirrored ? whole - x - gtk_widget_get_allocated_width(anchor) : x) >= needed)
        return;
    GdkRectangle target = {mirrored ? whole - needed : needed, y, 1,
                           gtk_widget_get_allocated_height(anchor)};
    gtk_popover_set_relative_to(popover, contents);
    gtk_popover_set_pointing_to(popover, &target);
}

void popover_open(gpointer popover, gpointer anchor)
{
    gtk_popover_set_relative_to(popover, anchor);
    keep_in_window(popover, anchor);
    g_signal_connect(popover, "unmap", G_CALLBACK(on_popover_unmapped), NULL);
    g_signal_connect(popover, "destroy", G_CALLBACK(on_popover_destroyed), NULL);
    g_signal_connect_object(anchor, "destroy", G_CALLBACK(gtk_widget_destroy), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
}
