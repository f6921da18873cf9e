/* The games that could be put back on the board. */
#pragma once

#include "src/lobby/lobby.h"

typedef struct {
    Hash match;
    Key opponent;
    char *name;
    Terms terms;
    int ply;
    gint64 date;    /* Unix time at which it began */
    gboolean local; /* `opponent` is a stand-in, and lobby_resume always works */
} Unfinished;

/* Of Unfinished, the latest first. A game over the network resumes by itself when both players meet
 * and are free; lobby_resume is for when one of them was busy then. */
const GPtrArray *lobby_unfinished(Lobby *lobby);
gboolean lobby_resume(Lobby *lobby, const Hash *match, GError **error);

/* Goes on with the latest game with a player who is here. */
gboolean lobby_resume_with(Lobby *lobby, const Key *opponent, GError **error);
