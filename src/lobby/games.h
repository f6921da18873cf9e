/* The game on the board, and the games that could be put there. */
#pragma once

#include "src/lobby/lobby.h"

/* The game being played or watched, else the last one to end or be adjourned, else NULL. */
Session *lobby_session(Lobby *lobby);

/* Whether we are in a live game over the network, and so cannot start or watch another. */
gboolean lobby_is_playing(Lobby *lobby);

/* What would become of that game if the program ended now. */
const char *lobby_leaving_text(Lobby *lobby);

Tally lobby_tally(Lobby *lobby, const Key *opponent);

/* `key` is either player of the game. */
gboolean lobby_watch(Lobby *lobby, const Key *key, GError **error);
gboolean lobby_unwatch(Lobby *lobby, GError **error);

/* How many others watch the game on the board. */
guint lobby_watcher_count(Lobby *lobby);
