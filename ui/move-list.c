#include "ui/move-list.h"

#include <glib/gi18n.h>
#include <string.h>

struct _MoveList {
    GtkScrolledWindow parent;
    GtkGrid *grid;
    Hash match;
    guint steps;
    int rows;
};

G_DEFINE_FINAL_TYPE(MoveList, move_list, GTK_TYPE_SCROLLED_WINDOW)

enum { COLUMNS = 3 }; /* the number, then a move for each seat */

static void add_row(MoveList *self)
{
    g_autofree char *number = g_strdup_printf("%d", self->rows + 1);
    for (int column = 0; column < COLUMNS; column++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "label",
                                        column ? "" : number, "width-chars", 5, NULL);
        widget_set_class(label, column ? "move" : "dim-label", TRUE);
        gtk_grid_attach(self->grid, label, column, self->rows, 1, 1);
    }
    self->rows++;
}

static void set_move(MoveList *self, const Match *match, int ply)
{
    GtkWidget *label = gtk_grid_get_child_at(self->grid, 1 + (ply - 1) % 2, (ply - 1) / 2);
    Token token = ply <= match_ply(match) ? match_move(match, ply) : (Token){0};
    label_set(GTK_LABEL(label), strcmp(token.text, "pass") == 0 ? _("pass") : token.text);
    widget_set_class(label, "last", ply == match_ply(match));
}

void move_list_set(MoveList *self, const Match *match)
{
    if (hash_equal(&self->match, match_id(match)) && self->steps == match_steps(match))
        return;
    self->match = *match_id(match);
    self->steps = match_steps(match);

    int rows = (match_ply(match) + 1) / 2;
    while (self->rows > rows)
        gtk_grid_remove_row(self->grid, --self->rows);
    while (self->rows < rows)
        add_row(self);
    for (int ply = 1; ply <= 2 * rows; ply++)
        set_move(self, match, ply);
}

static void scroll_to_end(GtkAdjustment *scroll)
{
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
}

static void move_list_constructed(GObject *object)
{
    MoveList *self = PARLOUR_MOVE_LIST(object);
    G_OBJECT_CLASS(move_list_parent_class)->constructed(object);
    self->grid = g_object_new(GTK_TYPE_GRID, "visible", TRUE, "column-homogeneous", TRUE, "margin",
                              4, "valign", GTK_ALIGN_START, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->grid));
    widget_set_spoken_name(self, _("Moves"));
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self)), "changed",
                     G_CALLBACK(scroll_to_end), NULL);
}

static void move_list_class_init(MoveListClass *klass)
{
    G_OBJECT_CLASS(klass)->constructed = move_list_constructed;
}

static void move_list_init(MoveList *self)
{
}
