/* The Games page: the library, which one game or an opened file may cover. It is empty until it is
 * first used. */
#pragma once

#include "ui/gtk/library/file-view.h"

#define PARLOUR_TYPE_GAMES_PAGE (games_page_get_type())
G_DECLARE_FINAL_TYPE(GamesPage, games_page, PARLOUR, GAMES_PAGE, GtkBox)

/* Gives `window` the "games" actions. */
GamesPage *games_page_new(GtkWindow *window, App *app);

/* Destroys what covers the library, and puts `view` there unless it is NULL. */
void games_page_cover(GamesPage *self, GtkWidget *view);

/* NULL unless an opened file covers the library. */
FileView *games_page_file(GamesPage *self);

/* Its game is NULL while none is on show. */
Exhibit games_page_exhibit(GamesPage *self);

/* FALSE for Escape once there is nothing to go back from. */
gboolean games_page_take_key(GamesPage *self, GdkEventKey *event);
