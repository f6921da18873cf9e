/* One game, or a position being set up, under a bar that leads back to the library. */
#pragma once

#include "src/view/library/shown-game.h"
#include "ui/gtk/study/replay.h"

#define PARLOUR_TYPE_GAME_PANE (game_pane_get_type())
G_DECLARE_FINAL_TYPE(GamePane, game_pane, PARLOUR, GAME_PANE, GtkBox)

/* `shown` is NULL for a position to set up. */
GamePane *game_pane_new(App *app, const ShownGame *shown);

Replay *game_pane_replay(GamePane *self);

/* 0 if the game is not in the library. */
gint64 game_pane_row(GamePane *self);
