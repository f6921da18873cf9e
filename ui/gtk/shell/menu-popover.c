#include "ui/gtk/shell/menu-popover.h"

#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

typedef GtkPopover MenuPopover;
typedef GtkPopoverClass MenuPopoverClass;
GType menu_popover_get_type(void);
G_DEFINE_TYPE(MenuPopover, menu_popover, GTK_TYPE_POPOVER)

/* An empty row is a separator. */
static const struct {
    const char *label, *action;
} items[] = {
    {N_("Open a Game…"), "win.open-file"},
    {N_("Paste a Game"), "win.paste-game"},
    {N_("Past Tournaments…"), "tournament.past"},
    {N_("Network and Room…"), "win.network"},
    {N_("Players and Backups…"), "win.who"},
    {NULL},
    {N_("Preferences"), "win.preferences"},
    {N_("Keyboard Shortcuts"), "win.shortcuts"},
    {N_("Help"), "win.manual"},
    {N_("About Parlour"), "win.about"},
    {NULL},
    {N_("Quit"), "win.quit"},
};

static void menu_popover_class_init(MenuPopoverClass *klass)
{
    popover_class_prepare(klass);
}

static void menu_popover_init(MenuPopover *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin",
                                  10, "width-request", 200, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(items); i++) {
        GtkWidget *item =
            items[i].label
                ? g_object_new(GTK_TYPE_MODEL_BUTTON, "text", _(items[i].label), "action-name",
                               items[i].action, NULL)
                : g_object_new(GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 4, NULL);
        /* At once, since the action may open another popover. */
        if (items[i].label)
            g_signal_connect_swapped(item, "clicked", G_CALLBACK(gtk_widget_hide), self);
        gtk_widget_show(item);
        gtk_container_add(GTK_CONTAINER(box), item);
    }
    gtk_widget_show(box);
    gtk_container_add(GTK_CONTAINER(self), box);
    gtk_popover_set_position(self, GTK_POS_BOTTOM);
}

void menu_popover_open(gpointer anchor)
{
    popover_open(g_object_new(menu_popover_get_type(), NULL), anchor);
}
