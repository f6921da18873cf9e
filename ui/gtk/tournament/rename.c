#include "ui/gtk/tournament/rename.h"

#include "src/common/limits.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

#define PARLOUR_TYPE_ENTRANT_RENAME (entrant_rename_get_type())
G_DECLARE_FINAL_TYPE(EntrantRename, entrant_rename, PARLOUR, ENTRANT_RENAME, GtkPopover)

struct _EntrantRename {
    GtkPopover parent;
    GtkEntry *entry;
    Hash id;
    char *player;
};

G_DEFINE_FINAL_TYPE(EntrantRename, entrant_rename, GTK_TYPE_POPOVER)

static void on_done(EntrantRename *self)
{
    Hex id = hash_hex(&self->id);
    widget_send(self, &(Request){"tournament rename",
                                 {id.text, self->player, gtk_entry_get_text(self->entry)}});
    gtk_widget_hide(GTK_WIDGET(self));
}

static void entrant_rename_finalize(GObject *object)
{
    g_free(PARLOUR_ENTRANT_RENAME(object)->player);
    G_OBJECT_CLASS(entrant_rename_parent_class)->finalize(object);
}

static void entrant_rename_class_init(EntrantRenameClass *klass)
{
    popover_class_prepare(klass);
    G_OBJECT_CLASS(klass)->finalize = entrant_rename_finalize;
}

static void entrant_rename_init(EntrantRename *self)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "margin", 12, "row-spacing", 6, "column-spacing", 6, NULL);
    GtkWidget *button = gtk_button_new_with_label(C_("button", "Rename"));
    GtkWidget *note = g_object_new(
        GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 36, "label",
        _("It shows on the wall and in exports. Leave it empty for the player’s own name."), NULL);
    self->entry =
        g_object_new(GTK_TYPE_ENTRY, "max-length", MAX_NAME_CHARACTERS, "hexpand", TRUE, NULL);
    widget_set_spoken_name(self->entry, _("Name in this tournament"));
    widget_set_class(button, "accent", TRUE);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_done), self);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_done), self);
    gtk_grid_attach(grid, GTK_WIDGET(self->entry), 0, 0, 1, 1);
    gtk_grid_attach(grid, button, 1, 0, 1, 1);
    gtk_grid_attach(grid, note, 0, 1, 2, 1);
    gtk_widget_show_all(GTK_WIDGET(grid));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(grid));
}

void rename_open(gpointer anchor, const Hash *id, const char *player, const char *name)
{
    EntrantRename *self =
        g_object_new(PARLOUR_TYPE_ENTRANT_RENAME, "position", GTK_POS_BOTTOM, NULL);
    self->id = *id;
    self->player = g_strdup(player);
    gtk_entry_set_text(self->entry, name);
    popover_open(self, anchor);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}
