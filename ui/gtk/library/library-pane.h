/* The library with its search, or one player's page of it. Emits "chosen" (gint64 row). */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_LIBRARY_PANE (library_pane_get_type())
G_DECLARE_FINAL_TYPE(LibraryPane, library_pane, PARLOUR, LIBRARY_PANE, GtkBox)

LibraryPane *library_pane_new(GtkWindow *window, App *app);

/* Searches again if the library has changed. */
void library_pane_refresh(LibraryPane *self);

/* Clears the search, and shows the page of an opponent or, with no `key`, of a name in the games.
 * With no `name` it shows everybody's games. */
void library_pane_show_player(LibraryPane *self, const char *name, const Key *key);

/* Of gint64: the rows of the ticked games. */
GArray *library_pane_ticked(LibraryPane *self);

/* Drops the ticks, or else the search, or else the player. FALSE if there is none of them. */
gboolean library_pane_step_back(LibraryPane *self);
