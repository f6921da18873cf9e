/* The library of played and imported games. "changed" tells of every change made here. */
#pragma once

#include "src/lobby/lobby.h"
#include "src/store/library.h"

/* Searching again is needless while this stays the same. The first call starts to list the games of
 * an older profile, in the background. */
gint64 lobby_library_revision(Lobby *lobby);

/* As store_search, store_library_game, store_library_summary and store_results. */
GArray *lobby_search(Lobby *lobby, const LibraryFilter *filter);
LibraryGame *lobby_library_game(Lobby *lobby, gint64 row);
LibraryGame *lobby_library_summary(Lobby *lobby, gint64 row);
Results *lobby_results(Lobby *lobby, const LibraryFilter *filter);

/* The row of a played game, or 0 if it is not in the library. */
gint64 lobby_library_row(Lobby *lobby, const Hash *match);

/* The colour to call "you": COLOUR_NONE in an imported game, and at a shared keyboard. */
Colour lobby_library_viewer(Lobby *lobby, const LibraryGame *game);

/* Around long work on the store, such as an import. The revision stands still meanwhile. */
void lobby_hold_library(Lobby *lobby, gboolean held);

/* `rows` is of gint64. It refuses the game that is being played. */
gboolean lobby_delete_games(Lobby *lobby, const GArray *rows, GError **error);

/* How many games lobby_undo_deletion would restore. The deletions since the last
 * lobby_accept_deletions are undone one by one, the latest first. */
guint lobby_undoable_games(Lobby *lobby);
gboolean lobby_undo_deletion(Lobby *lobby, GError **error);
void lobby_accept_deletions(Lobby *lobby);
