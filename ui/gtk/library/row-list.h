/* Rows of one height, of which one is chosen. Only those in sight are laid out, so there may be a
 * million. Emits "chosen" whenever the choice changes. */
#pragma once

#include "ui/gtk/library/row-model.h"

#define PARLOUR_TYPE_ROW_LIST (row_list_get_type())
G_DECLARE_FINAL_TYPE(RowList, row_list, PARLOUR, ROW_LIST, GtkTreeView)

/* No row is chosen afterwards, and "chosen" is not emitted. */
void row_list_fill(RowList *self, guint rows, RowMarkupFunc markup, gpointer data);

/* -1 while there is none. */
int row_list_chosen(RowList *self);

/* Chooses the nearest row that there is, and scrolls to it. */
void row_list_choose(RowList *self, int row);
