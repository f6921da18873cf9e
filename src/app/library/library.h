/* The library of played and imported games. "changed" tells of every change made here. */
#pragma once

#include "src/app/app.h"
#include "src/store/library.h"

/* Searching again is needless while this stays the same. The first call starts to list the games of
 * an older profile, in the background. */
gint64 library_revision(Library *library);

/* As store_search, store_library_game, store_library_summary and store_results. */
GArray *library_find(Library *library, const LibraryFilter *filter);
LibraryGame *library_game(Library *library, gint64 row);
LibraryGame *library_summary(Library *library, gint64 row);
Results *library_results(Library *library, const LibraryFilter *filter);

/* The row of a played game, or 0 if it is not in the library. */
gint64 library_row(Library *library, const Hash *match);

/* The colour to call "you": COLOUR_NONE in an imported game, and at a shared keyboard. */
Colour library_viewer(Library *library, const LibraryGame *game);

/* Around long work on the store, such as an import. The revision stands still meanwhile. */
void library_hold(Library *library, gboolean held);

/* `rows` is of gint64. It refuses the game that is being played. */
gboolean library_delete_games(Library *library, const GArray *rows, GError **error);

/* How many games library_undo_deletion would restore. The deletions since the last
 * library_accept_deletions are undone one by one, the latest first. */
guint library_undoable_games(Library *library);
gboolean library_undo_deletion(Library *library, GError **error);
void library_accept_deletions(Library *library);
