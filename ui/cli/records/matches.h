/* Reads the signed logs of played games from outside the lobby, even while a copy of Parlour is
 * running. */
#pragma once

#include "src/match/match.h"

typedef void (*GameReader)(const Match *match, gpointer data);

/* Calls `read` for each game whose id starts with `prefix`, in the named profile or, with NULL, in
 * all. Of a game that two profiles hold, the first one's copy is read unless only another's is
 * final. What cannot be read is reported on stderr, and the rest is still read before this fails.
 */
gboolean matches_read(const char *profile, const char *prefix, GameReader read, gpointer data,
                      GError **error);

/* One line for people: date, game, players, result. */
char *matches_describe(const Match *match);
