/* The game on the board, and the games that could be put there. */
#pragma once

#include "src/app/app.h"

/* The game being played or watched, else the last one to end or be adjourned, else NULL. */
Session *games_session(Games *games);

/* Whether we are in a live game over the network, and so cannot start or watch another. */
gboolean games_is_playing(Games *games);

/* What would become of that game if the program ended now. */
const char *app_leaving_text(App *app);

Tally games_tally(Games *games, const Key *opponent);

/* `key` is either player of the game. */
gboolean games_watch(Games *games, const Key *key, GError **error);
gboolean games_unwatch(Games *games, GError **error);

/* How many others watch the game on the board. */
guint games_watcher_count(Games *games);
