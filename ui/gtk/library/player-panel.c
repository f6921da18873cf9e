#include "ui/gtk/library/player-panel.h"

#include "ui/gtk/widgets/avatar.h"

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

static void add_tally(PlayerPanel *self, const RecordLine *line, const char *style)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    add_label(box, line->title, style);
    add_label(box, line->counts, "counts");
    gtk_widget_show_all(box);
    gtk_container_add(self->tallies, box);
}

static void remove_tally(GtkWidget *tally, gpointer unused)
{
    gtk_widget_destroy(tally);
}

void player_panel_set(PlayerPanel *self, const PlayerRecord *record)
{
    gtk_widget_set_visible(GTK_WIDGET(self), record != NULL);
    if (!record)
        return;
    label_set(self->name, record->name);
    label_set(self->caption, record->caption);
    gtk_widget_set_visible(GTK_WIDGET(self->avatar), record->key != NULL);
    if (record->key)
        avatar_set(self->avatar, record->key, record->name);

    gtk_container_foreach(self->tallies, remove_tally, NULL);
    add_tally(self, &record->total, "heading");
    for (guint i = 0; i < record->game_count; i++)
        add_tally(self, &record->games[i], "title");
}

static void player_panel_class_init(PlayerPanelClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("library/player-panel.ui");
    BIND_CHILD(PlayerPanel, avatar);
    BIND_CHILD(PlayerPanel, name);
    BIND_CHILD(PlayerPanel, caption);
    BIND_CHILD(PlayerPanel, tallies);
}

static void player_panel_init(PlayerPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
