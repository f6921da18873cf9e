/* What was opened: its problems, the list of its games, and a replay of the chosen one. Emits
 * "reread" (Source *) when the user says which game it is or what its character set is, and then
 * "encoding" (const char *) too. */
#pragma once

#include "ui/gtk/library/export.h"
#include "ui/gtk/library/reading.h"

#define PARLOUR_TYPE_FILE_VIEW (file_view_get_type())
G_DECLARE_FINAL_TYPE(FileView, file_view, PARLOUR, FILE_VIEW, GtkBox)

FileView *file_view_new(GtkWindow *window, App *app);

/* Says that something is being read. */
void file_view_wait(FileView *self, const char *title);

/* Shows again what it showed before; FALSE if there was nothing. */
gboolean file_view_stop_waiting(FileView *self);

/* Takes `reading`. */
void file_view_show(FileView *self, Reading *reading);

/* Its game is NULL while no game is on show. */
Exhibit file_view_exhibit(FileView *self);

/* Whether it is one of the keys that step through the games and their moves. */
gboolean file_view_take_key(FileView *self, GdkEventKey *event);
