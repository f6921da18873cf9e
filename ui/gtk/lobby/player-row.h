/* One nearby player, with the one thing that can be done with them: challenge, join or watch. */
#pragma once

#include "src/view/lobby/players.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PLAYER_ROW (player_row_get_type())
G_DECLARE_FINAL_TYPE(PlayerRow, player_row, PARLOUR, PLAYER_ROW, GtkListBoxRow)

PlayerRow *player_row_new(App *app, const Key *key);
const Key *player_row_key(PlayerRow *self);

/* `rank` is the player's place in the list. */
void player_row_update(PlayerRow *self, const PlayerView *player, int rank);
int player_row_compare(GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused);

/* A click on the row: challenges a player who is free, and shows the details of any other. */
void player_row_open(PlayerRow *self);
