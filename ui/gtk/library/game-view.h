/* One game, or a position being set up, under a bar that leads back to the library. Emits "player"
 * (const char *name, const Key *key) for the page of one of its players; the key may be NULL. */
#pragma once

#include "src/app/library/library.h"
#include "ui/gtk/study/replay.h"

#define PARLOUR_TYPE_GAME_VIEW (game_view_get_type())
G_DECLARE_FINAL_TYPE(GameView, game_view, PARLOUR, GAME_VIEW, GtkBox)

/* Takes `game`, which is NULL for a position to set up. `row` is 0 if it is not in the library. */
GameView *game_view_new(App *app, LibraryGame *game, gint64 row);

Replay *game_view_replay(GameView *self);
