/* Games of the library, each with a thumbnail and a tick box. Only those in sight are read and
 * drawn. Emits "chosen" (gint64 row) on a click or Enter, and "selected" when the ticks change. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_LIBRARY_LIST (library_list_get_type())
G_DECLARE_FINAL_TYPE(LibraryList, library_list, PARLOUR, LIBRARY_LIST, GtkTreeView)

/* Keeps a reference to `rows`, of gint64. With `keep_place`, it stays scrolled as far as it was. */
void library_list_set(LibraryList *self, App *app, GArray *rows, gboolean keep_place);

guint library_list_length(LibraryList *self);

/* Of gint64. */
GArray *library_list_selected(LibraryList *self);
guint library_list_count_selected(LibraryList *self);
void library_list_unselect(LibraryList *self);
