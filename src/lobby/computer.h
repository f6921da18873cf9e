/* Playing the computer, and asking it for help. local.h has the rest of a game on this computer. */
#pragma once

#include "engine/search/search.h"
#include "src/lobby/lobby.h"

/* `spec` is "level:N", or one of lobby_engines. The colour in `terms` is this player's. */
gboolean lobby_play_computer(Lobby *lobby, const Terms *terms, const char *spec, GError **error);

/* Why the computer could not make the move that is due, or NULL. */
const char *lobby_computer_trouble(Lobby *lobby);
gboolean lobby_retry_computer(Lobby *lobby, GError **error);

/* The outside programs that the user has added, as "PROTOCOL:COMMAND". */
char **lobby_engines(Lobby *lobby);
gboolean lobby_add_engine(Lobby *lobby, const char *spec, GError **error);
gboolean lobby_remove_engine(Lobby *lobby, const char *spec, GError **error);

/* Hints are for a game played wholly on this computer, on the asker's turn. EVENT_HINT follows in
 * about a second, unless the position changes first. */
gboolean lobby_may_ask_hint(Lobby *lobby, GError **error);
gboolean lobby_ask_hint(Lobby *lobby, GError **error);
gboolean lobby_hint_is_coming(Lobby *lobby);

/* For the position on the board, or NULL. If it proves a win, its line is the winning one. */
const SearchResult *lobby_hint(Lobby *lobby);
const SearchResult *lobby_winning_hint(Lobby *lobby); /* NULL unless it does */

/* The hint as a sentence, in which its action is called `name`. There must be one. */
char *lobby_describe_hint(Lobby *lobby, const char *name);

/* Whether boards mark the legal moves, in games that have few. */
gboolean lobby_dots(Lobby *lobby);
void lobby_set_dots(Lobby *lobby, gboolean on);
