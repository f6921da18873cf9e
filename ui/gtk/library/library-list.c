#include "ui/gtk/library/library-list.h"

#include "ui/gtk/library/library-row.h"
#include "ui/gtk/library/row-model.h"

#include <glib/gi18n.h>

enum { MOST_ROWS_KEPT = 100, PADDING = 6, TICK_WIDTH = 64 };

/* GTK takes a tenth of a second to count out 100,000 rows, so it gets only the first so many until
 * somebody heads for the rest. */
enum { FIRST_ROWS = 1000, FAR_ROW = 50 };

struct _LibraryList {
    GtkTreeView parent;
    GtkTreeViewColumn *ticks, *words;
    GtkCellRenderer *text;
    App *app;
    GArray *rows;      /* of gint64 */
    guint offered;     /* how many of them the model has */
    GHashTable *shown; /* of LibraryRow, by place in the list */
};

G_DEFINE_FINAL_TYPE(LibraryList, library_list, GTK_TYPE_TREE_VIEW)

static GtkTreeSelection *selection_of(LibraryList *self)
{
    return gtk_tree_view_get_selection(GTK_TREE_VIEW(self));
}

static guint place_of(GtkTreePath *path)
{
    return (guint)*gtk_tree_path_get_indices(path);
}

static void forget_rows(LibraryList *self)
{
    g_hash_table_remove_all(self->shown);
}

static const LibraryRow *row_at(LibraryList *self, guint place)
{
    LibraryRow *row = g_hash_table_lookup(self->shown, GUINT_TO_POINTER(place));
    if (row)
        return row;
    if (g_hash_table_size(self->shown) == MOST_ROWS_KEPT)
        forget_rows(self);
    row = library_row_new(self->app, g_array_index(self->rows, gint64, place),
                          gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    g_hash_table_insert(self->shown, GUINT_TO_POINTER(place), row);
    return row;
}

static char *describe_row(guint place, gpointer self)
{
    return g_strdup(row_at(self, place)->markup);
}

static void fill_tick(GtkTreeViewColumn *column, GtkCellRenderer *cell, GtkTreeModel *model,
                      GtkTreeIter *iter, gpointer self)
{
    g_object_set(cell, "active", gtk_tree_selection_iter_is_selected(selection_of(self), iter),
                 NULL);
}

static void fill_thumbnail(GtkTreeViewColumn *column, GtkCellRenderer *cell, GtkTreeModel *model,
                           GtkTreeIter *iter, gpointer self)
{
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(model, iter);
    g_object_set(cell, "surface", row_at(self, place_of(path))->thumbnail, NULL);
}

static gboolean has_same_rows(LibraryList *self, const GArray *rows)
{
    return rows->len == self->rows->len &&
           (!rows->len || memcmp(rows->data, self->rows->data, rows->len * sizeof(gint64)) == 0);
}

/* Drawing them again would not tell a screen reader. */
static void renew_visible_rows(LibraryList *self)
{
    GtkTreeModel *model = gtk_tree_view_get_model(GTK_TREE_VIEW(self));
    g_autoptr(GtkTreePath) path = NULL, last = NULL;
    if (!gtk_tree_view_get_visible_range(GTK_TREE_VIEW(self), &path, &last))
        return;
    GtkTreeIter iter;
    for (; place_of(path) <= place_of(last); gtk_tree_path_next(path))
        if (gtk_tree_model_get_iter(model, &iter, path))
            gtk_tree_model_row_changed(model, path, &iter);
}

typedef struct {
    guint top, cursor;
} Place;

static Place current_place(LibraryList *self)
{
    g_autoptr(GtkTreePath) top = NULL, cursor = NULL;
    gtk_tree_view_get_visible_range(GTK_TREE_VIEW(self), &top, NULL);
    gtk_tree_view_get_cursor(GTK_TREE_VIEW(self), &cursor, NULL);
    return (Place){top ? place_of(top) : 0, cursor ? place_of(cursor) : 0};
}

static void offer_rows(LibraryList *self, guint count, Place place)
{
    GtkTreeView *view = GTK_TREE_VIEW(self);
    self->offered = count;
    if (!count)
        return;
    g_autoptr(GtkTreeModel) model = row_model_new(count, describe_row, self);
    g_autoptr(GtkTreePath) top = gtk_tree_path_new_from_indices((int)MIN(place.top, count - 1), -1);
    g_autoptr(GtkTreePath) cursor =
        gtk_tree_path_new_from_indices((int)MIN(place.cursor, count - 1), -1);
    gtk_tree_view_set_model(view, model);
    gtk_tree_view_set_cursor_on_cell(view, cursor, self->words, self->text, FALSE);
    library_list_unselect(self);
    gtk_tree_view_scroll_to_cell(view, top, NULL, TRUE, 0, 0);
}

static void offer_all(gpointer widget)
{
    LibraryList *self = widget;
    if (self->offered == self->rows->len)
        return;
    GList *paths = gtk_tree_selection_get_selected_rows(selection_of(self), NULL);
    offer_rows(self, self->rows->len, current_place(self));
    for (GList *path = paths; path; path = path->next)
        gtk_tree_selection_select_path(selection_of(self), path->data);
    g_list_free_full(paths, (GDestroyNotify)gtk_tree_path_free);
}

void library_list_set(LibraryList *self, App *app, GArray *rows, gboolean keep_place)
{
    self->app = app;
    forget_rows(self);
    if (has_same_rows(self, rows)) {
        renew_visible_rows(self);
        return;
    }
    Place place = keep_place ? current_place(self) : (Place){0};
    gboolean far = MAX(place.top, place.cursor) > FAR_ROW;
    gtk_tree_view_set_model(GTK_TREE_VIEW(self), NULL);
    g_array_unref(self->rows);
    self->rows = g_array_ref(rows);
    forget_rows(self);
    offer_rows(self, far ? rows->len : MIN(rows->len, FIRST_ROWS), place);
}

static gboolean on_draw(LibraryList *self)
{
    if (self->offered < self->rows->len && current_place(self).top > FAR_ROW)
        widget_call_later(self, 0, offer_all);
    return GDK_EVENT_PROPAGATE;
}

guint library_list_length(LibraryList *self)
{
    return self->rows->len;
}

GArray *library_list_selected(LibraryList *self)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(gint64));
    GList *paths = gtk_tree_selection_get_selected_rows(selection_of(self), NULL);
    for (GList *path = paths; path; path = path->next)
        g_array_append_val(rows, g_array_index(self->rows, gint64, place_of(path->data)));
    g_list_free_full(paths, (GDestroyNotify)gtk_tree_path_free);
    return rows;
}

guint library_list_count_selected(LibraryList *self)
{
    return (guint)gtk_tree_selection_count_selected_rows(selection_of(self));
}

void library_list_unselect(LibraryList *self)
{
    gtk_tree_selection_unselect_all(selection_of(self));
}

static void toggle(LibraryList *self, GtkTreePath *path)
{
    if (gtk_tree_selection_path_is_selected(selection_of(self), path))
        gtk_tree_selection_unselect_path(selection_of(self), path);
    else
        gtk_tree_selection_select_path(selection_of(self), path);
}

/* A screen reader presses the tick box itself. */
static void on_toggled(LibraryList *self, const char *place)
{
    g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_string(place);
    toggle(self, path);
}

/* GTK would take a click on a tick box to mean that row alone. */
static gboolean on_press(LibraryList *self, const GdkEventButton *event)
{
    g_autoptr(GtkTreePath) path = NULL;
    GtkTreeViewColumn *column = NULL;
    gtk_tree_view_get_path_at_pos(GTK_TREE_VIEW(self), (int)event->x, (int)event->y, &path, &column,
                                  NULL, NULL);
    if (column != self->ticks)
        return GDK_EVENT_PROPAGATE;
    if (event->type == GDK_BUTTON_PRESS)
        toggle(self, path);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    return GDK_EVENT_STOP;
}

static void act_tick(GSimpleAction *action, GVariant *unused, gpointer self)
{
    gboolean handled;
    g_signal_emit_by_name(self, "toggle-cursor-row", &handled);
}

static gboolean library_list_move_cursor(GtkTreeView *view, GtkMovementStep step, int count)
{
    if (step == GTK_MOVEMENT_BUFFER_ENDS && count > 0)
        offer_all(view);
    return GTK_TREE_VIEW_CLASS(library_list_parent_class)->move_cursor(view, step, count);
}

static gboolean library_list_select_all(GtkTreeView *view)
{
    offer_all(view);
    return GTK_TREE_VIEW_CLASS(library_list_parent_class)->select_all(view);
}

/* A click with Control or Shift only selects. */
static void library_list_row_activated(GtkTreeView *view, GtkTreePath *path,
                                       GtkTreeViewColumn *column)
{
    LibraryList *self = PARLOUR_LIBRARY_LIST(view);
    GdkModifierType held = 0;
    gtk_get_current_event_state(&held);
    if (held & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        return;
    library_list_unselect(self);
    g_signal_emit_by_name(self, "chosen", g_array_index(self->rows, gint64, place_of(path)));
}

static void on_selection(LibraryList *self)
{
    if (!gtk_widget_in_destruction(GTK_WIDGET(self)))
        g_signal_emit_by_name(self, "selected");
}

static void library_list_finalize(GObject *object)
{
    LibraryList *self = PARLOUR_LIBRARY_LIST(object);
    g_array_unref(self->rows);
    g_hash_table_unref(self->shown);
    G_OBJECT_CLASS(library_list_parent_class)->finalize(object);
}

static void library_list_class_init(LibraryListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = library_list_finalize;
    GTK_TREE_VIEW_CLASS(klass)->move_cursor = library_list_move_cursor;
    GTK_TREE_VIEW_CLASS(klass)->select_all = library_list_select_all;
    GTK_TREE_VIEW_CLASS(klass)->row_activated = library_list_row_activated;
    g_signal_new("chosen", PARLOUR_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_signal_new("selected", PARLOUR_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

/* With no `fill`, it shows the model's markup in whatever width is left. */
static GtkTreeViewColumn *add_column(LibraryList *self, GtkCellRenderer *cell, int width,
                                     GtkTreeCellDataFunc fill)
{
    GtkTreeViewColumn *column =
        g_object_new(GTK_TYPE_TREE_VIEW_COLUMN, "sizing", GTK_TREE_VIEW_COLUMN_FIXED, "fixed-width",
                     width, "expand", !fill, NULL);
    gtk_cell_renderer_set_padding(cell, PADDING, PADDING);
    gtk_tree_view_column_pack_start(column, cell, TRUE);
    if (fill)
        gtk_tree_view_column_set_cell_data_func(column, cell, fill, self, NULL);
    else
        gtk_tree_view_column_add_attribute(column, cell, "markup", 0);
    gtk_tree_view_append_column(GTK_TREE_VIEW(self), column);
    return column;
}

static void library_list_init(LibraryList *self)
{
    enum { PADDED_SIDE = THUMBNAIL_SIDE + 2 * PADDING };
    static const GActionEntry actions[] = {{"tick", act_tick}};
    actions_add_group(self, "list", actions, G_N_ELEMENTS(actions), self);
    self->rows = g_array_new(FALSE, FALSE, sizeof(gint64));
    self->shown = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)library_row_free);

    GtkCellRenderer *tick = gtk_cell_renderer_toggle_new();
    add_column(self, g_object_new(GTK_TYPE_CELL_RENDERER_PIXBUF, "height", PADDED_SIDE, NULL),
               PADDED_SIDE + PADDING, fill_thumbnail);
    self->text = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->words = add_column(self, self->text, PADDED_SIDE, NULL);
    self->ticks = add_column(self, tick, TICK_WIDTH, fill_tick);
    g_object_set(self, "fixed-height-mode", TRUE, "headers-visible", FALSE, "enable-search", FALSE,
                 "activate-on-single-click", TRUE, NULL);
    gtk_tree_selection_set_mode(selection_of(self), GTK_SELECTION_MULTIPLE);
    widget_set_spoken_name(self, _("Library"));

    g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_toggled), self);
    g_signal_connect_swapped(selection_of(self), "changed", G_CALLBACK(on_selection), self);
    g_signal_connect(self, "draw", G_CALLBACK(on_draw), NULL);
    g_signal_connect(self, "button-press-event", G_CALLBACK(on_press), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_rows), NULL);
}
