#include "ui/gtk/who/who-row.h"

#include "ui/gtk/widgets/avatar.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

#define ID_KEY "parlour-profile"

typedef GtkPopover WhoMenu;
typedef GtkPopoverClass WhoMenuClass;
GType who_menu_get_type(void);
G_DEFINE_TYPE(WhoMenu, who_menu, GTK_TYPE_POPOVER)

const char *who_row_id(gpointer row)
{
    return g_object_get_data(row, ID_KEY);
}

/* Each item is named for its action. */
static void on_item(GtkWidget *menu, GtkWidget *item)
{
    g_autofree char *id = g_strdup(g_object_get_data(G_OBJECT(menu), ID_KEY));
    gtk_widget_hide(menu);
    widget_activate_action(menu, gtk_widget_get_name(item), "s", id);
}

static void who_menu_class_init(WhoMenuClass *klass)
{
    popover_class_prepare(klass);
}

static void who_menu_init(WhoMenu *self)
{
    static const char *const items[][2] = {
        {"who.rename", N_("Rename…")},
        {"who.save", N_("Save a Backup…")},
        {"who.remove", N_("Remove…")},
    };
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin", 6, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(items); i++) {
        GtkWidget *item =
            g_object_new(GTK_TYPE_MODEL_BUTTON, "name", items[i][0], "text", _(items[i][1]), NULL);
        g_signal_connect_swapped(item, "clicked", G_CALLBACK(on_item), self);
        gtk_container_add(GTK_CONTAINER(box), item);
    }
    gtk_widget_show_all(box);
    gtk_container_add(GTK_CONTAINER(self), box);
}

static void on_menu(GtkWidget *button, GtkWidget *row)
{
    GObject *menu = g_object_new(who_menu_get_type(), "position", GTK_POS_LEFT, NULL);
    g_object_set_data_full(menu, ID_KEY, g_strdup(who_row_id(row)), g_free);
    popover_open(menu, button);
}

static GtkWidget *menu_button_new(GtkWidget *row, const char *spoken)
{
    GtkWidget *button = gtk_button_new_from_icon_name("view-more-symbolic", GTK_ICON_SIZE_BUTTON);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    widget_set_class(button, "flat", TRUE);
    widget_set_spoken_name(button, spoken);
    g_signal_connect(button, "clicked", G_CALLBACK(on_menu), row);
    return button;
}

GtkWidget *who_row_new(const LoginPlayer *player)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable",
                                  player->playing || !player->in_use, NULL);
    g_object_set_data_full(G_OBJECT(row), ID_KEY, g_strdup(player->id), g_free);
    widget_set_spoken_name(row, player->spoken);

    Avatar *avatar =
        g_object_new(PARLOUR_TYPE_AVATAR, "width-request", 40, "height-request", 40, NULL);
    avatar_set(avatar, &player->key, player->name);
    if (player->in_use)
        avatar_set_status(avatar, player->playing ? STATUS_FREE : STATUS_PLAYING);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    gtk_box_pack_start(box, GTK_WIDGET(avatar), FALSE, FALSE, 0);
    gtk_box_pack_start(box, captions_new(player->name, player->detail), TRUE, TRUE, 0);
    gtk_box_pack_start(box, menu_button_new(row, player->menu_spoken), FALSE, FALSE, 0);
    gtk_container_add(GTK_CONTAINER(row), GTK_WIDGET(box));
    gtk_widget_show_all(row);
    return row;
}
