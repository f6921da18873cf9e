#include "src/app/games/games.h"
#include "src/app/library/library-private.h"
#include "src/app/records/game-ids.h"
#include "src/common/error.h"
#include "src/session/archive.h"
#include "src/session/local.h"
#include "src/session/session.h"

#include <glib/gi18n.h>

enum { LISTING_SLICE_MS = 15, REVISION_PAUSE_MS = 500 };

typedef struct {
    Deletion deletion;
    guint games;
} Undoable;

static void revise(Library *library)
{
    library->revision = store_revision(library->store);
    library->revised = time_now();
    events_changed(library->events);
}

/* Tallies and the list of unfinished games leave the deleted out. */
static void finish_change(Library *library)
{
    games_results_changed(library->games, NULL);
    revise(library);
}

static gboolean on_list(gpointer data)
{
    Library *library = data;
    Milliseconds start = time_now();
    if (!library->busy && start - library->revised >= REVISION_PAUSE_MS)
        revise(library);
    while (archive_list_next(library->store) || store_index_some(library->store))
        if (time_now() - start >= LISTING_SLICE_MS)
            return G_SOURCE_CONTINUE;
    library->lister = 0;
    revise(library);
    return G_SOURCE_REMOVE;
}

static void on_busy(gboolean busy, gpointer data)
{
    Library *library = data;
    library->busy = busy;
    store_widen_cache(library->store, busy);
    finish_change(library);
}

Library *library_new(Events *events, Store *store, Games *games)
{
    Library *library = g_new(Library, 1);
    *library = (Library){events, store, games};
    library->imports = imports_new(events, store, on_busy, library);
    library->opener = opener_new(events, library->imports);
    library->undoable = g_array_new(FALSE, FALSE, sizeof(Undoable));
    library->lister = g_idle_add(on_list, library);
    return library;
}

void library_free(Library *library)
{
    g_clear_handle_id(&library->lister, g_source_remove);
    opener_free(library->opener);
    imports_free(library->imports);
    g_array_unref(library->undoable);
    g_free(library);
}

Imports *library_imports(Library *library)
{
    return library->imports;
}

Opener *library_opener(Library *library)
{
    return library->opener;
}

gint64 library_revision(Library *library)
{
    return library->busy || library->lister ? library->revision : store_revision(library->store);
}

GArray *library_find(Library *library, const LibraryFilter *filter)
{
    return store_search(library->store, filter);
}

LibraryGame *library_game(Library *library, gint64 row)
{
    return store_library_game(library->store, row);
}

LibraryGame *library_summary(Library *library, gint64 row)
{
    return store_library_summary(library->store, row);
}

Results *library_results(Library *library, const LibraryFilter *filter)
{
    return store_results(library->store, filter);
}

GArray *library_find_ids(Library *library, char **ids, GError **error)
{
    return game_ids_find(library->store, &(LibraryFilter){0}, ids, error);
}

gint64 library_row(Library *library, const Hash *match)
{
    Hex id = hash_hex(match);
    g_autoptr(GArray) rows = library_find(library, &(LibraryFilter){.id_prefix = id.text});
    return rows->len ? g_array_index(rows, gint64, 0) : 0;
}

Colour library_viewer(Library *library, const LibraryGame *game)
{
    g_autofree char *rival = game->local ? local_rival_of(library->store, &game->opponent) : NULL;
    return g_strcmp0(rival, RIVAL_GUEST) == 0 ? COLOUR_NONE : game->own;
}

gboolean library_may_delete(Library *library, const GArray *rows, GError **error)
{
    const Session *session = games_session(library->games);
    if (!session || session_state(session) != SESSION_ACTIVE)
        return TRUE;
    gint64 live = library_row(library, match_id(session_match(session)));
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, gint64, i) == live)
            return fail(error,
                        _("The game that you are playing cannot be deleted. Finish it first."));
    return TRUE;
}

gboolean library_delete_games(Library *library, const GArray *rows, GError **error)
{
    if (!library_may_delete(library, rows, error))
        return FALSE;
    Undoable undoable = {store_delete(library->store, rows), rows->len};
    if (!undoable.deletion)
        return fail(error, _("The library could not be changed."));
    g_array_append_val(library->undoable, undoable);
    finish_change(library);
    return TRUE;
}

static const Undoable *last_undoable(const Library *library)
{
    guint count = library->undoable->len;
    return count ? &g_array_index(library->undoable, Undoable, count - 1) : NULL;
}

guint library_undoable_games(Library *library)
{
    const Undoable *last = last_undoable(library);
    return last ? last->games : 0;
}

gboolean library_may_undo_deletion(Library *library, GError **error)
{
    return last_undoable(library) || fail(error, _("There is no deletion to undo."));
}

gboolean library_undo_deletion(Library *library, GError **error)
{
    if (!library_may_undo_deletion(library, error))
        return FALSE;
    g_autoptr(GArray) rows = store_deleted_rows(library->store, last_undoable(library)->deletion);
    if (!store_restore(library->store, rows))
        return fail(error, _("The library could not be changed."));
    g_array_set_size(library->undoable, library->undoable->len - 1);
    finish_change(library);
    return TRUE;
}

void library_dismiss_deletions(Library *library)
{
    g_array_set_size(library->undoable, 0);
    events_changed(library->events);
}
