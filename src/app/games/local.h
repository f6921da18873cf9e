/* Games on this computer alone. While one is on the board we are still free to be challenged, and a
 * game over the network puts it aside. challenges_rematch plays again, and games_resume goes on. */
#pragma once

#include "src/app/app.h"

/* Two people at one keyboard: this player, in the colour of `terms`, and a guest. */
gboolean games_play_local(Games *games, const Terms *terms, GError **error);

/* Begins the local game on the board anew. */
gboolean games_restart(Games *games, GError **error);

/* Clears the board of a local game. An unfinished one can be resumed. */
gboolean games_close(Games *games, GError **error);
