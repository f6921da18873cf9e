/* The library with its search, or one player's page of it. Emits "chosen" (gint64 row). */
#pragma once

#include "ui/gtk/library/export.h"

#define PARLOUR_TYPE_LIBRARY_VIEW (library_view_get_type())
G_DECLARE_FINAL_TYPE(LibraryView, library_view, PARLOUR, LIBRARY_VIEW, GtkBox)

LibraryView *library_view_new(App *app);

/* Searches again if the library has changed. */
void library_view_refresh(LibraryView *self);

/* Clears the search, and shows the page of an opponent or, with no `key`, of a name in the games.
 * With no `name` it shows everybody's games. */
void library_view_show_player(LibraryView *self, const char *name, const Key *key);

/* The ticked games, until those or the library change. Its game is NULL if there is none. */
Exhibit library_view_exhibit(LibraryView *self);

/* Takes Delete, Escape, and the keys that start a search. */
gboolean library_view_take_key(LibraryView *self, GdkEventKey *event);
