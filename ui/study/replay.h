/* One game to step through: its board, its players and result, and its moves. */
#pragma once

#include "engine/formats/saved.h"
#include "ui/widget.h"

#define PARLOUR_TYPE_REPLAY (replay_get_type())
G_DECLARE_FINAL_TYPE(Replay, replay, PARLOUR, REPLAY, GtkBox)

/* Before the first game is set. */
void replay_attach(Replay *self, Lobby *lobby);

/* Copies the game, and shows its last position. */
void replay_set(Replay *self, const SavedGame *game);

/* Goes forwards or back by that many actions, or as far as there are any. */
void replay_step(Replay *self, int actions);

/* Takes a winning line off the board; FALSE if there was none. */
gboolean replay_hide_line(Replay *self);

const Position *replay_position(Replay *self);
