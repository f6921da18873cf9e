#include "ui/gtk/shell/menu-popover.h"

#include "ui/gtk/widgets/popover.h"

typedef GtkPopover MenuPopover;
typedef GtkPopoverClass MenuPopoverClass;
GType menu_popover_get_type(void);
G_DEFINE_TYPE(MenuPopover, menu_popover, GTK_TYPE_POPOVER)

/* Each item is named for its action. */
static void on_item(GtkWidget *popover, GtkWidget *item)
{
    gtk_widget_hide(popover);
    widget_act(popover, gtk_widget_get_name(item), NULL);
}

static void menu_popover_class_init(MenuPopoverClass *klass)
{
    popover_class_prepare(klass);
    USE_TEMPLATE("shell/menu-popover.ui");
    BIND_CALLBACK(on_item);
}

static void menu_popover_init(MenuPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void menu_popover_open(gpointer anchor)
{
    popover_open(g_object_new(menu_popover_get_type(), NULL), anchor);
}
