#include "ui/gtk/tournament/menus.h"

#include "ui/gtk/widgets/popover.h"

enum { MOST_HEIGHT = 280, MOST_CHARS = 40 };

#define PARLOUR_TYPE_LIST_MENU (list_menu_get_type())
G_DECLARE_FINAL_TYPE(ListMenu, list_menu, PARLOUR, LIST_MENU, GtkPopover)

struct _ListMenu {
    GtkPopover parent;
    GtkContainer *items;
};

G_DEFINE_FINAL_TYPE(ListMenu, list_menu, GTK_TYPE_POPOVER)

static void list_menu_class_init(ListMenuClass *klass)
{
    popover_class_prepare(klass);
}

static void list_menu_init(ListMenu *self)
{
    self->items =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin", 10, NULL);
    GtkScrolledWindow *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                     "max-content-height", MOST_HEIGHT, "child", self->items, NULL);
    gtk_container_set_focus_vadjustment(self->items, gtk_scrolled_window_get_vadjustment(scroller));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(scroller));
}

/* Not a GtkModelButton, which would take an underscore in a name for a mnemonic. */
static void add_item(ListMenu *self, const Button *item)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", MOST_CHARS, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label, "relief", GTK_RELIEF_NONE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_widget_hide), self);
    button_bind(button, item);
    gtk_container_add(self->items, button);
}

void tournament_menu_open(gpointer anchor, TournamentMenu menu)
{
    if (menu.count == 0) {
        if (menu.otherwise)
            toast_tell(anchor, menu.otherwise);
        return;
    }
    ListMenu *self = g_object_new(PARLOUR_TYPE_LIST_MENU, "position", GTK_POS_BOTTOM, NULL);
    for (guint i = 0; i < menu.count; i++)
        add_item(self, &menu.items[i]);
    gtk_widget_show_all(gtk_bin_get_child(GTK_BIN(self)));
    popover_open(self, anchor);
}
