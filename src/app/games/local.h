/* Games on this computer alone. While one is on the board we are still free to be challenged, and a
 * game over the network puts it aside. games_resume goes on with it. */
#pragma once

#include "src/app/games/games.h"

/* Two people at one keyboard: this player, in the colour of `terms`, and a guest. */
gboolean games_play_local(Games *games, const Terms *terms, GError **error);

/* Whether the game on the board is local, as the next two need. */
gboolean games_check_local(Games *games, GError **error);

/* Begins it anew. */
gboolean games_restart(Games *games, GError **error);

/* Clears the board. An unfinished game can be resumed. */
gboolean games_close(Games *games, GError **error);
