/* Lists games by their players, result, rules and date. Emits "chosen", and "activated" on a click
 * or Enter. */
#pragma once

#include "engine/formats/saved.h"

#include <gtk/gtk.h>

#define PARLOUR_TYPE_GAME_LIST (game_list_get_type())
G_DECLARE_FINAL_TYPE(GameList, game_list, PARLOUR, GAME_LIST, GtkScrolledWindow)

/* `games` is of SavedGame, and must last until the next call. The first is chosen. */
void game_list_set(GameList *self, const GPtrArray *games);

/* NULL while the list is empty. */
const SavedGame *game_list_chosen(GameList *self);

/* Moves the choice down the list, or up it. */
void game_list_step(GameList *self, int rows);
