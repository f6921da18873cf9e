/* Games on this computer alone. While one is on the board we are still free to be challenged, and a
 * game over the network puts it aside. lobby_rematch plays again, and lobby_resume goes on. */
#pragma once

#include "src/lobby/lobby.h"

/* Two people at one keyboard: this player, in the colour of `terms`, and a guest. */
gboolean lobby_play_local(Lobby *lobby, const Terms *terms, GError **error);

/* Begins the local game on the board anew. */
gboolean lobby_restart(Lobby *lobby, GError **error);

/* Clears the board of a local game. An unfinished one can be resumed. */
gboolean lobby_close_game(Lobby *lobby, GError **error);
