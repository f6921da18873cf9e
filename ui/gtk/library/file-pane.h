/* What was opened: its problems, the list of its games, and a replay of the chosen one. */
#pragma once

#include "src/view/library/exhibit.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_FILE_PANE (file_pane_get_type())
G_DECLARE_FINAL_TYPE(FilePane, file_pane, PARLOUR, FILE_PANE, GtkBox)

FilePane *file_pane_new(GtkWindow *window, App *app);

/* For when the file has changed, and is open. */
void file_pane_update(FilePane *self);
void file_pane_offer(FilePane *self, const Button *add);

/* Its game is NULL while no game is on show. */
Exhibit file_pane_exhibit(FilePane *self);
