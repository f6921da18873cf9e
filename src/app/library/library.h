/* The library of played and imported games. "changed" tells of every change made here. */
#pragma once

#include "src/app/library/opener.h"
#include "src/app/parts.h"
#include "src/store/library.h"

/* The games of an older profile are listed in the background. */
Library *library_new(Events *events, Store *store, Games *games);
void library_free(Library *library);

Imports *library_imports(Library *library);
Opener *library_opener(Library *library);

/* Searching again is needless while this stays the same. It stands still during an import. */
gint64 library_revision(Library *library);

/* As store_search, store_library_game, store_library_summary and store_results. */
GArray *library_find(Library *library, const LibraryFilter *filter);
LibraryGame *library_game(Library *library, gint64 row);
LibraryGame *library_summary(Library *library, gint64 row);
Results *library_results(Library *library, const LibraryFilter *filter);

/* As game_ids_find. */
GArray *library_find_ids(Library *library, char **ids, GError **error);

/* The row of a played game, or 0 if it is not in the library. */
gint64 library_row(Library *library, const Hash *match);

/* The colour to call "you": COLOUR_NONE in an imported game, and at a shared keyboard. */
Colour library_viewer(Library *library, const LibraryGame *game);

/* `rows` is of gint64. It refuses the game that is being played. */
gboolean library_may_delete(Library *library, const GArray *rows, GError **error);
gboolean library_delete_games(Library *library, const GArray *rows, GError **error);

/* How many games library_undo_deletion would restore. The deletions since the last
 * library_dismiss_deletions are undone one by one, the latest first. */
guint library_undoable_games(Library *library);
gboolean library_may_undo_deletion(Library *library, GError **error);
gboolean library_undo_deletion(Library *library, GError **error);
void library_dismiss_deletions(Library *library);
