/* A list model that stores nothing. Its one column is markup, asked for as a row is drawn. */
#pragma once

#include <gtk/gtk.h>

typedef char *(*RowMarkupFunc)(guint row, gpointer data);

#define PARLOUR_TYPE_ROW_MODEL (row_model_get_type())
G_DECLARE_FINAL_TYPE(RowModel, row_model, PARLOUR, ROW_MODEL, GObject)

GtkTreeModel *row_model_new(guint rows, RowMarkupFunc markup, gpointer data);
