/* Playing the computer. local.h has the rest of a game on this computer. */
#pragma once

#include "engine/formats/saved.h"
#include "src/app/games/games.h"

/* `spec` is "level:N", or an outside engine's. The colour in `terms` is this player's. */
gboolean games_play_computer(Games *games, const Terms *terms, const char *spec, GError **error);

/* The same, going on from the end of `line`. The caller sees to fair play. */
gboolean games_play_on(Games *games, const SavedGame *line, Colour colour, const char *spec,
                       GError **error);

/* Why the computer could not make the move that is due, or NULL. */
const char *games_computer_trouble(Games *games);
gboolean games_retry_computer(Games *games, GError **error);
