#include "ui/gtk/library/row-list.h"

struct _RowList {
    GtkTreeView parent;
    int rows, chosen;
};

G_DEFINE_FINAL_TYPE(RowList, row_list, GTK_TYPE_TREE_VIEW)

void row_list_fill(RowList *self, guint rows, RowMarkupFunc markup, gpointer data)
{
    g_autoptr(GtkTreeModel) model = row_model_new(rows, markup, data);
    self->rows = (int)rows;
    self->chosen = -1;
    gtk_tree_view_set_model(GTK_TREE_VIEW(self), model);
}

int row_list_chosen(RowList *self)
{
    return self->chosen;
}

void row_list_choose(RowList *self, int row)
{
    if (!self->rows)
        return;
    g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(CLAMP(row, 0, self->rows - 1), -1);
    gtk_tree_view_set_cursor(GTK_TREE_VIEW(self), path, NULL, FALSE);
}

static void row_list_cursor_changed(GtkTreeView *view)
{
    RowList *self = PARLOUR_ROW_LIST(view);
    g_autoptr(GtkTreePath) path = NULL;
    if (!gtk_widget_in_destruction(GTK_WIDGET(self)))
        gtk_tree_view_get_cursor(view, &path, NULL);
    if (!path || *gtk_tree_path_get_indices(path) == self->chosen)
        return;
    self->chosen = *gtk_tree_path_get_indices(path);
    g_signal_emit_by_name(self, "chosen");
}

/* The chosen row stays in sight when the list grows shorter. */
static void row_list_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    RowList *self = PARLOUR_ROW_LIST(widget);
    gboolean shorter = allocation->height < gtk_widget_get_allocated_height(widget);
    GTK_WIDGET_CLASS(row_list_parent_class)->size_allocate(widget, allocation);
    if (!shorter || self->chosen < 0)
        return;
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
    double height = gtk_adjustment_get_upper(scroll) / self->rows;
    gtk_adjustment_clamp_page(scroll, self->chosen * height, (self->chosen + 1) * height);
}

static void row_list_class_init(RowListClass *klass)
{
    GTK_WIDGET_CLASS(klass)->size_allocate = row_list_size_allocate;
    GTK_TREE_VIEW_CLASS(klass)->cursor_changed = row_list_cursor_changed;
    g_signal_new("chosen", PARLOUR_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void row_list_init(RowList *self)
{
    GtkTreeView *view = GTK_TREE_VIEW(self);
    GtkCellRenderer *cell = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "xpad", 8, "ypad", 3, NULL);
    self->chosen = -1;
    gtk_tree_view_insert_column_with_attributes(view, 0, NULL, cell, "markup", 0, NULL);
    gtk_tree_view_column_set_sizing(gtk_tree_view_get_column(view, 0), GTK_TREE_VIEW_COLUMN_FIXED);
    gtk_tree_selection_set_mode(gtk_tree_view_get_selection(view), GTK_SELECTION_BROWSE);
    g_object_set(self, "fixed-height-mode", TRUE, "headers-visible", FALSE, "enable-search", FALSE,
                 NULL);
}
