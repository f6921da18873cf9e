#include "ui/gtk/tournament/sheet.h"

#include <string.h>

#define PLACE "parlour-place"

enum { PADDING = 6, HEADER_PADDING = 2 * PADDING + 4 };

struct _Sheet {
    GtkTreeView parent;
    GtkListStore *store; /* holds nothing but the number of rows */
    Pool *pool;          /* of `shown`; NULL until there is one */
    SheetView shown;
    gboolean changing;
};

G_DEFINE_FINAL_TYPE(Sheet, sheet, GTK_TYPE_TREE_VIEW)

static const SheetCell *cell_at(const SheetView *view, guint row, guint column)
{
    static const SheetCell none = {.game_number = SHEET_NO_GAME};
    return row < view->row_count && column < view->column_count
               ? &view->cells[row * view->column_count + column]
               : &none;
}

static const SheetRow *row_at(const SheetView *view, guint row)
{
    static const SheetRow none = {NO_ROW};
    return row < view->row_count ? &view->rows[row] : &none;
}

static const SheetCell *find_cell(Sheet *self, GtkTreePath *path, GtkTreeViewColumn *column)
{
    return cell_at(&self->shown, *gtk_tree_path_get_indices(path),
                   column ? GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(column), PLACE)) : 0);
}

static void fill_renderer(GtkTreeViewColumn *column, GtkCellRenderer *renderer, GtkTreeModel *model,
                          GtkTreeIter *iter, gpointer data)
{
    Sheet *self = data;
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(model, iter);
    const char *text = find_cell(self, path, column)->text;
    gboolean bold = row_at(&self->shown, *gtk_tree_path_get_indices(path))->own;
    g_object_set(renderer, "text", text ? text : "", "weight",
                 bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, NULL);
}

static int measure(Sheet *self, const char *text)
{
    g_autofree char *markup = g_markup_printf_escaped("<b>%s</b>", text);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    int width;
    pango_layout_set_markup(layout, markup, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static void drop_columns_from(Sheet *self, guint place)
{
    GtkTreeView *view = GTK_TREE_VIEW(self);
    while (gtk_tree_view_get_n_columns(view) > place)
        gtk_tree_view_remove_column(view, gtk_tree_view_get_column(view, (int)place));
}

static void show_column(Sheet *self, guint place, const SheetColumn *wanted)
{
    const char *title = wanted->title;
    ColumnKind kind = wanted->kind;
    GtkTreeViewColumn *column = gtk_tree_view_get_column(GTK_TREE_VIEW(self), (int)place);
    if (column && strcmp(gtk_tree_view_column_get_title(column), title) == 0)
        return;
    drop_columns_from(self, place);
    double align = kind == COLUMN_FIGURE ? 0.5 : 0.0;
    GtkCellRenderer *renderer = g_object_new(
        GTK_TYPE_CELL_RENDERER_TEXT, "xalign", align, "xpad", PADDING, "ypad", 4, "ellipsize",
        kind == COLUMN_FIGURE ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
    int width = MAX(measure(self, title), measure(self, wanted->sample)) + HEADER_PADDING;
    column = g_object_new(GTK_TYPE_TREE_VIEW_COLUMN, "title", title, "alignment", align, "sizing",
                          GTK_TREE_VIEW_COLUMN_FIXED, "fixed-width", width, "expand",
                          kind == COLUMN_NAME, NULL);
    g_object_set_data(G_OBJECT(column), PLACE, GUINT_TO_POINTER(place));
    gtk_tree_view_column_pack_start(column, renderer, TRUE);
    gtk_tree_view_column_set_cell_data_func(column, renderer, fill_renderer, self, NULL);
    gtk_tree_view_append_column(GTK_TREE_VIEW(self), column);
    gtk_widget_set_tooltip_text(gtk_tree_view_column_get_button(column), wanted->meaning);
}

static gboolean row_differs(const SheetView *a, const SheetView *b, guint row)
{
    for (guint column = 0; column < a->column_count; column++)
        if (g_strcmp0(cell_at(a, row, column)->text, cell_at(b, row, column)->text) != 0)
            return TRUE;
    return row_at(a, row)->own != row_at(b, row)->own;
}

static void update_store(Sheet *self, const SheetView *before)
{
    GtkTreeModel *model = GTK_TREE_MODEL(self->store);
    guint rows = self->shown.row_count;
    GtkTreeIter iter;
    while (gtk_tree_model_iter_nth_child(model, &iter, NULL, (int)rows))
        gtk_list_store_remove(self->store, &iter);
    for (guint row = 0; row < rows; row++) {
        if (row >= before->row_count) {
            gtk_list_store_append(self->store, &iter);
        } else if (row_differs(&self->shown, before, row)) {
            gtk_tree_model_iter_nth_child(model, &iter, NULL, (int)row);
            gtk_list_store_set(self->store, &iter, 0, TRUE, -1);
        }
    }
}

int sheet_chosen(Sheet *self)
{
    GtkTreeIter iter;
    GtkTreeSelection *selection = gtk_tree_view_get_selection(GTK_TREE_VIEW(self));
    if (!selection || !gtk_tree_selection_get_selected(selection, NULL, &iter))
        return NO_ROW;
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(GTK_TREE_MODEL(self->store), &iter);
    return row_at(&self->shown, *gtk_tree_path_get_indices(path))->id;
}

/* Moving the cursor scrolls, which only somebody who is at the keyboard wants. */
static void choose(Sheet *self, int id)
{
    GtkTreeView *view = GTK_TREE_VIEW(self);
    for (guint row = 0; row < self->shown.row_count; row++) {
        if (row_at(&self->shown, row)->id != id)
            continue;
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices((int)row, -1);
        if (gtk_widget_has_visible_focus(GTK_WIDGET(self)))
            gtk_tree_view_set_cursor(view, path, NULL, FALSE);
        else
            gtk_tree_selection_select_path(gtk_tree_view_get_selection(view), path);
    }
}

void sheet_show(Sheet *self, Pool *pool, SheetView view)
{
    int chosen = sheet_chosen(self);
    SheetView before = self->shown;
    G_GNUC_UNUSED g_autoptr(Pool) old = g_steal_pointer(&self->pool);
    self->pool = pool;
    self->shown = view;
    self->changing = TRUE;
    for (guint place = 0; place < view.column_count; place++)
        show_column(self, place, &view.columns[place]);
    drop_columns_from(self, view.column_count);
    update_store(self, &before);
    if (sheet_chosen(self) != chosen)
        choose(self, chosen);
    self->changing = FALSE;

    g_signal_emit_by_name(self, "chosen");
}

static void sheet_cursor_changed(GtkTreeView *view)
{
    Sheet *self = PARLOUR_SHEET(view);
    if (self->changing || gtk_widget_in_destruction(GTK_WIDGET(view)))
        return;
    g_autoptr(GtkTreePath) path = NULL;
    GtkTreeViewColumn *column;
    gtk_tree_view_get_cursor(view, &path, &column);
    if (path)
        widget_announce(self, find_cell(self, path, column)->note);
    g_signal_emit_by_name(self, "chosen");
}

static void sheet_row_activated(GtkTreeView *view, GtkTreePath *path, GtkTreeViewColumn *column)
{
    int game_number = find_cell(PARLOUR_SHEET(view), path, column)->game_number;
    if (game_number != SHEET_NO_GAME)
        g_signal_emit_by_name(view, "opened", game_number);
}

static gboolean sheet_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                    GtkTooltip *tooltip)
{
    GtkTreeView *view = GTK_TREE_VIEW(widget);
    g_autoptr(GtkTreePath) path = NULL;
    GtkTreeViewColumn *column;
    gtk_tree_view_convert_widget_to_bin_window_coords(view, x, y, &x, &y);
    if (keyboard || !gtk_tree_view_get_path_at_pos(view, x, y, &path, &column, NULL, NULL))
        return FALSE;
    const char *note = find_cell(PARLOUR_SHEET(widget), path, column)->note;
    gtk_tooltip_set_text(tooltip, note);
    gtk_tree_view_set_tooltip_cell(view, tooltip, path, column, NULL);
    return note != NULL;
}

static void sheet_finalize(GObject *object)
{
    Sheet *self = PARLOUR_SHEET(object);
    g_clear_pointer(&self->pool, pool_free);
    g_object_unref(self->store);
    G_OBJECT_CLASS(sheet_parent_class)->finalize(object);
}

static void sheet_class_init(SheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sheet_finalize;
    GTK_WIDGET_CLASS(klass)->query_tooltip = sheet_query_tooltip;
    GTK_TREE_VIEW_CLASS(klass)->cursor_changed = sheet_cursor_changed;
    GTK_TREE_VIEW_CLASS(klass)->row_activated = sheet_row_activated;
    g_signal_new("chosen", PARLOUR_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("opened", PARLOUR_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_INT);
}

static void sheet_init(Sheet *self)
{

    self->store = gtk_list_store_new(1, G_TYPE_BOOLEAN);
    g_object_set(self, "model", self->store, "fixed-height-mode", TRUE, "enable-search", FALSE,
                 "has-tooltip", TRUE, "enable-grid-lines", GTK_TREE_VIEW_GRID_LINES_HORIZONTAL,
                 NULL);
}
