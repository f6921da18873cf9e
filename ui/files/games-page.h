/* What was opened: its problems, the list of its games, and a replay of the chosen one. Emits
 * "reread" (Source *) when the user says which game it is. */
#pragma once

#include "ui/files/export.h"
#include "ui/files/reading.h"

#define PARLOUR_TYPE_GAMES_PAGE (games_page_get_type())
G_DECLARE_FINAL_TYPE(GamesPage, games_page, PARLOUR, GAMES_PAGE, GtkBox)

GamesPage *games_page_new(Lobby *lobby);

/* Says that something is being read. */
void games_page_wait(GamesPage *self, const char *title);

/* Shows again what it showed before; FALSE if there was nothing. */
gboolean games_page_stop_waiting(GamesPage *self);

/* Takes `reading`. */
void games_page_show(GamesPage *self, Reading *reading);

/* Both members are NULL while no game is on show. */
Exhibit games_page_exhibit(GamesPage *self);

/* Whether it is one of the keys that step through the games and their moves. */
gboolean games_page_take_key(GamesPage *self, guint key);
