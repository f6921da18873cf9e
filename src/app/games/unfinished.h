/* The games that could be put back on the board. */
#pragma once

#include "src/app/games/games.h"

typedef struct {
    Hash match;
    Key opponent;
    char *name;
    Terms terms;
    int ply;
    gint64 date;    /* Unix time at which it began */
    gboolean local; /* `opponent` is a stand-in, and games_resume always works */
} Unfinished;

/* Of Unfinished, the latest first. A game over the network resumes by itself when both players meet
 * and are free; games_resume is for when one of them was busy then. */
const GPtrArray *games_unfinished(Games *games);
gboolean games_resume(Games *games, const Hash *match, GError **error);

/* Goes on with the latest game with a player who is here. */
gboolean games_may_resume_with(Games *games, const Key *opponent, GError **error);
gboolean games_resume_with(Games *games, const Key *opponent, GError **error);
