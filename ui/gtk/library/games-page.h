/* The Games page: the library, which one game or an opened file may cover. It is empty until it is
 * first used. */
#pragma once

#include "src/view/library/exhibit.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_GAMES_PAGE (games_page_get_type())
G_DECLARE_FINAL_TYPE(GamesPage, games_page, PARLOUR, GAMES_PAGE, GtkBox)

/* Adds the page's actions to those of `window`. */
GamesPage *games_page_new(GtkWindow *window, App *app);

/* Its game is NULL while none is on show. */
Exhibit games_page_exhibit(GamesPage *self, Pool *pool, GError **error);
