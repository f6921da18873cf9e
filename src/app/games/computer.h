/* Playing the computer. local.h has the rest of a game on this computer. */
#pragma once

#include "engine/formats/saved.h"
#include "engine/search/search.h"
#include "src/app/app.h"
#include "src/app/games/games.h"

/* `spec` is "level:N", or an outside engine's. The colour in `terms` is this player's. */
gboolean games_play_computer(Games *games, const Terms *terms, const char *spec, GError **error);

/* The same, going on from the end of `line`. The caller sees to fair play. */
gboolean games_play_on(Games *games, const SavedGame *line, Colour colour, const char *spec,
                       GError **error);

/* Why the computer could not make the move that is due, or NULL. */
const char *games_computer_trouble(Games *games);
gboolean games_retry_computer(Games *games, GError **error);

/* The outside programs that the user has added, as "PROTOCOL:COMMAND". */
char **settings_engines(Settings *settings);
gboolean settings_add_engine(Settings *settings, const char *spec, GError **error);
gboolean settings_remove_engine(Settings *settings, const char *spec, GError **error);

/* Hints are for a game played wholly on this computer, on the asker's turn. EVENT_HINT follows in
 * about a second, unless the position changes first. */
gboolean assistant_may_ask_hint(Assistant *assistant, GError **error);
gboolean assistant_ask_hint(Assistant *assistant, GError **error);
gboolean assistant_hint_is_coming(Assistant *assistant);

/* For the position on the board, or NULL. If it proves a win, its line is the winning one. */
const SearchResult *assistant_hint(Assistant *assistant);
const SearchResult *assistant_winning_hint(Assistant *assistant); /* NULL unless it does */

/* The hint as a sentence, in which its action is called `name`. There must be one. */
char *assistant_describe_hint(Assistant *assistant, const char *name);

/* Whether boards mark the legal moves, in games that have few. */
gboolean settings_dots(Settings *settings);
void settings_set_dots(Settings *settings, gboolean on);
