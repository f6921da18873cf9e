/* The game on the board, and the games that could be put there. */
#pragma once

#include "src/lobby/lobby.h"

/* The game being played or watched, else the last one to end or be adjourned, else NULL. */
Session *lobby_session(Lobby *lobby);

/* Whether we are in a live game over the network, and so cannot start or watch another. */
gboolean lobby_is_playing(Lobby *lobby);

Tally lobby_tally(Lobby *lobby, const Key *opponent);

/* `key` is either player of the game. */
gboolean lobby_watch(Lobby *lobby, const Key *key, GError **error);
gboolean lobby_unwatch(Lobby *lobby, GError **error);

/* How many others watch the game on the board. */
guint lobby_watcher_count(Lobby *lobby);

typedef struct {
    Key opponent;
    char *name;
    Terms terms;
    int ply;
    gboolean local; /* `opponent` is a stand-in, and lobby_resume always works */
} Unfinished;

/* Of Unfinished: adjourned games, newest first. Each resumes by itself when both players meet and
 * are free; lobby_resume is for when one of them was busy then. */
const GPtrArray *lobby_unfinished(Lobby *lobby);
gboolean lobby_resume(Lobby *lobby, const Key *opponent, GError **error);
