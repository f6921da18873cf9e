#include "ui/gtk/library/player-panel.h"

#include "ui/gtk/library/button-act.h"
#include "ui/gtk/widgets/avatar.h"

#include <glib/gi18n.h>

struct _PlayerPanel {
    GtkBox parent;
    Avatar *avatar;
    GtkLabel *name, *caption;
    GtkContainer *tallies;
};

G_DEFINE_FINAL_TYPE(PlayerPanel, player_panel, GTK_TYPE_BOX)

static void add_label(gpointer box, const char *text, const char *style)
{
    GtkLabel *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
    label_set(label, text);
    widget_set_class(label, style, TRUE);
    gtk_container_add(box, GTK_WIDGET(label));
}

static void add_tally(PlayerPanel *self, const char *title, const char *style, Tally tally)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree char *counts = tally_spell_out(tally);
    add_label(box, title, style);
    add_label(box, counts, "counts");
    gtk_widget_show_all(box);
    gtk_container_add(self->tallies, box);
}

static void remove_tally(GtkWidget *tally, gpointer unused)
{
    gtk_widget_destroy(tally);
}

void player_panel_set(PlayerPanel *self, const char *name, const Key *key, const Results *results)
{
    g_autofree char *caption =
        g_strdup_printf(key ? _("Your record against %s") : _("The record of %s"), name);
    label_set(self->name, name);
    label_set(self->caption, caption);
    gtk_widget_set_visible(GTK_WIDGET(self->avatar), key != NULL);
    if (key)
        avatar_set(self->avatar, key, name);

    gtk_container_foreach(self->tallies, remove_tally, NULL);
    add_tally(self, _("All Games"), "heading", results->total);
    for (gsize i = 0; game_at(i); i++)
        if (tally_games(results->by_game[i]))
            add_tally(self, _(game_at(i)->title), "title", results->by_game[i]);
}

static void player_panel_class_init(PlayerPanelClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("library/player-panel.ui");
    BIND_CHILD(PlayerPanel, avatar);
    BIND_CHILD(PlayerPanel, name);
    BIND_CHILD(PlayerPanel, caption);
    BIND_CHILD(PlayerPanel, tallies);
    BIND_CALLBACK(button_act);
}

static void player_panel_init(PlayerPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
