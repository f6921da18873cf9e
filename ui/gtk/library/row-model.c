#include "ui/gtk/library/row-model.h"

struct _RowModel {
    GObject parent;
    int rows;
    RowMarkupFunc markup;
    gpointer data;
};

static void implement_tree_model(GtkTreeModelIface *iface);
G_DEFINE_FINAL_TYPE_WITH_CODE(RowModel, row_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_TREE_MODEL, implement_tree_model))

/* An iterator is its row's number, kept in the stamp. */
static gboolean nth_child(GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent, int row)
{
    iter->stamp = row;
    return !parent && row >= 0 && row < PARLOUR_ROW_MODEL(model)->rows;
}

static gboolean get_iter(GtkTreeModel *model, GtkTreeIter *iter, GtkTreePath *path)
{
    return gtk_tree_path_get_depth(path) == 1 &&
           nth_child(model, iter, NULL, *gtk_tree_path_get_indices(path));
}

static gboolean next(GtkTreeModel *model, GtkTreeIter *iter)
{
    return nth_child(model, iter, NULL, iter->stamp + 1);
}

static gboolean first_child(GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent)
{
    return nth_child(model, iter, parent, 0);
}

static int count_children(GtkTreeModel *model, GtkTreeIter *parent)
{
    return parent ? 0 : PARLOUR_ROW_MODEL(model)->rows;
}

static gboolean has_child(GtkTreeModel *model, GtkTreeIter *iter)
{
    return FALSE;
}

static gboolean get_parent(GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *child)
{
    return FALSE;
}

static GtkTreePath *get_path(GtkTreeModel *model, GtkTreeIter *iter)
{
    return gtk_tree_path_new_from_indices(iter->stamp, -1);
}

static void get_value(GtkTreeModel *model, GtkTreeIter *iter, int column, GValue *value)
{
    RowModel *self = PARLOUR_ROW_MODEL(model);
    g_value_init(value, G_TYPE_STRING);
    g_value_take_string(value, self->markup((guint)iter->stamp, self->data));
}

static GtkTreeModelFlags get_flags(GtkTreeModel *model)
{
    return GTK_TREE_MODEL_LIST_ONLY | GTK_TREE_MODEL_ITERS_PERSIST;
}

static int count_columns(GtkTreeModel *model)
{
    return 1;
}

static GType get_column_type(GtkTreeModel *model, int column)
{
    return G_TYPE_STRING;
}

static void implement_tree_model(GtkTreeModelIface *iface)
{
    iface->get_flags = get_flags;
    iface->get_n_columns = count_columns;
    iface->get_column_type = get_column_type;
    iface->get_iter = get_iter;
    iface->get_path = get_path;
    iface->get_value = get_value;
    iface->iter_next = next;
    iface->iter_children = first_child;
    iface->iter_has_child = has_child;
    iface->iter_n_children = count_children;
    iface->iter_nth_child = nth_child;
    iface->iter_parent = get_parent;
}

static void row_model_class_init(RowModelClass *klass)
{
}

static void row_model_init(RowModel *self)
{
}

GtkTreeModel *row_model_new(guint rows, RowMarkupFunc markup, gpointer data)
{
    RowModel *self = g_object_new(PARLOUR_TYPE_ROW_MODEL, NULL);
    self->rows = (int)rows;
    self->markup = markup;
    self->data = data;
    return GTK_TREE_MODEL(self);
}
