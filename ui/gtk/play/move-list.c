#include "ui/gtk/play/move-list.h"

#include "src/view/play/moves.h"

#include <glib/gi18n.h>

enum { COLUMNS = 3 }; /* the number, then a turn for each colour */

struct _MoveList {
    GtkScrolledWindow parent;
    GtkGrid *grid;
    Pool *pool; /* has the next two; NULL until something is shown */
    const char *moment;
    const GArray *lines;
};

G_DEFINE_FINAL_TYPE(MoveList, move_list, GTK_TYPE_SCROLLED_WINDOW)

static gboolean line_equal(const MoveLine *a, const MoveLine *b)
{
    return a->number == b->number && a->last == b->last && g_strcmp0(a->note, b->note) == 0 &&
           g_str_equal(a->turns[0], b->turns[0]) && g_str_equal(a->turns[1], b->turns[1]);
}

static GtkWidget *attach(MoveList *self, const char *text, const char *style, int column, int row,
                         int width)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, NULL);
    label_set(GTK_LABEL(label), text);
    widget_set_class(label, style, TRUE);
    gtk_grid_attach(self->grid, label, column, row, width, 1);
    return label;
}

static void show_line(MoveList *self, const MoveLine *line, int row)
{
    if (line->note) {
        g_object_set(attach(self, line->note, "detail", 0, row, COLUMNS), "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER,
                     NULL);
        return;
    }
    g_autofree char *number = line->number ? g_strdup_printf("%d", line->number) : g_strdup("");
    attach(self, number, "dim-label", 0, row, 1);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        GtkWidget *label = attach(self, line->turns[colour], "move", 1 + (int)colour, row, 1);
        widget_set_class(label, "last", line->last == colour);
    }
}

void move_list_update(MoveList *self, App *app, const char *moment)
{
    if (g_strcmp0(self->moment, moment) == 0)
        return;
    G_GNUC_UNUSED g_autoptr(Pool) old_pool = self->pool;
    const GArray *shown = self->lines;
    int rows = shown ? (int)shown->len : 0, same = 0;
    self->pool = pool_new(app, AUDIENCE_OWNER);
    self->moment = pool_text(self->pool, moment);
    self->lines = play_moves(self->pool);

    while (same < MIN(rows, (int)self->lines->len) &&
           line_equal(&g_array_index(shown, MoveLine, same),
                      &g_array_index(self->lines, MoveLine, same)))
        same++;
    for (int row = rows - 1; row >= same; row--)
        gtk_grid_remove_row(self->grid, row);
    for (int row = same; row < (int)self->lines->len; row++)
        show_line(self, &g_array_index(self->lines, MoveLine, row), row);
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

static void move_list_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_MOVE_LIST(object)->pool, pool_free);
    G_OBJECT_CLASS(move_list_parent_class)->finalize(object);
}

static void move_list_class_init(MoveListClass *klass)
{
    G_OBJECT_CLASS(klass)->constructed = move_list_constructed;
    G_OBJECT_CLASS(klass)->finalize = move_list_finalize;
}

static void move_list_init(MoveList *self)
{
}
