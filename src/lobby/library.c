#include "src/lobby/library.h"

#include "src/common/error.h"
#include "src/lobby/games.h"
#include "src/lobby/lobby-private.h"
#include "src/play/archive.h"
#include "src/play/local.h"

#include <glib/gi18n.h>

#define LIBRARY_KEY "parlour-library"

enum { LISTING_SLICE_MS = 15, REVISION_PAUSE_MS = 500 };

typedef struct {
    Deletion deletion;
    guint games;
} Undoable;

typedef struct {
    Lobby *lobby;
    Store *store;
    GArray *undoable; /* of Undoable, the latest last */
    gint64 revision;
    Milliseconds revised;

    gboolean held;
    guint lister;
} Library;

static void library_free(gpointer data)
{
    Library *library = data;
    g_clear_handle_id(&library->lister, g_source_remove);
    g_array_unref(library->undoable);
    g_free(library);
}

static gboolean on_list(gpointer data)
{
    Library *library = data;
    Milliseconds end = time_now() + LISTING_SLICE_MS;
    lobby_changed(library->lobby);
    while (archive_list_next(library->store) || store_index_some(library->store))
        if (time_now() >= end)
            return G_SOURCE_CONTINUE;
    library->lister = 0;
    return G_SOURCE_REMOVE;
}

/* Made when it is first wanted, so that it costs nothing at the start. */
static Library *library_of(Lobby *lobby)
{
    Library *library = g_object_get_data(G_OBJECT(lobby), LIBRARY_KEY);
    if (library)
        return library;
    library = g_new(Library, 1);
    *library = (Library){lobby, lobby->profile->store, g_array_new(FALSE, FALSE, sizeof(Undoable))};
    g_object_set_data_full(G_OBJECT(lobby), LIBRARY_KEY, library, library_free);
    if (on_list(library))
        library->lister = g_idle_add(on_list, library);
    return library;
}

gint64 lobby_library_revision(Lobby *lobby)
{
    Library *library = library_of(lobby);
    gboolean pausing = library->lister && time_now() - library->revised < REVISION_PAUSE_MS;
    if (!library->held && !pausing) {
        library->revision = store_revision(library->store);
        library->revised = time_now();
    }
    return library->revision;
}

GArray *lobby_search(Lobby *lobby, const LibraryFilter *filter)
{
    return store_search(library_of(lobby)->store, filter);
}

LibraryGame *lobby_library_game(Lobby *lobby, gint64 row)
{
    return store_library_game(library_of(lobby)->store, row);
}

LibraryGame *lobby_library_summary(Lobby *lobby, gint64 row)
{
    return store_library_summary(library_of(lobby)->store, row);
}

Results *lobby_results(Lobby *lobby, const LibraryFilter *filter)
{
    return store_results(library_of(lobby)->store, filter);
}

gint64 lobby_library_row(Lobby *lobby, const Hash *match)
{
    Hex id = hash_hex(match);
    g_autoptr(GArray) rows = lobby_search(lobby, &(LibraryFilter){.id_prefix = id.text});
    return rows->len ? g_array_index(rows, gint64, 0) : 0;
}

Colour lobby_library_viewer(Lobby *lobby, const LibraryGame *game)
{
    g_autofree char *rival = game->local ? local_rival_of(lobby->arena, &game->opponent) : NULL;
    return g_strcmp0(rival, RIVAL_GUEST) == 0 ? COLOUR_NONE : game->own;
}

static gboolean holds_live_game(Lobby *lobby, const GArray *rows)
{
    const Session *session = lobby_session(lobby);
    if (!session || session_state(session) != SESSION_ACTIVE)
        return FALSE;
    gint64 live = lobby_library_row(lobby, match_id(session_match(session)));
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, gint64, i) == live)
            return TRUE;
    return FALSE;
}

/* Tallies and the list of unfinished games leave the deleted out. */
static gboolean finish_change(Library *library, gboolean written, GError **error)
{
    Lobby *lobby = library->lobby;
    if (!written)
        return fail(error, _("The library could not be changed."));
    for (guint i = 0; i < lobby->players->len; i++) {
        Player *player = lobby->players->pdata[i];
        player->tally = arena_tally(lobby->arena, &player->key);
    }
    g_clear_pointer(&lobby->unfinished, g_ptr_array_unref);
    library->revision = store_revision(library->store);
    lobby_changed(lobby);
    return TRUE;
}

void lobby_hold_library(Lobby *lobby, gboolean held)
{
    library_of(lobby)->held = held;
    store_widen_cache(lobby->profile->store, held);
    finish_change(library_of(lobby), TRUE, NULL);
}

gboolean lobby_delete_games(Lobby *lobby, const GArray *rows, GError **error)
{
    Library *library = library_of(lobby);
    if (holds_live_game(lobby, rows))
        return fail(error, _("The game that you are playing cannot be deleted. Finish it first."));
    Undoable undoable = {store_delete(library->store, rows), rows->len};
    if (undoable.deletion)
        g_array_append_val(library->undoable, undoable);
    return finish_change(library, undoable.deletion != 0, error);
}

static const Undoable *last_undoable(const Library *library)
{
    guint count = library->undoable->len;
    return count ? &g_array_index(library->undoable, Undoable, count - 1) : NULL;
}

guint lobby_undoable_games(Lobby *lobby)
{
    const Undoable *last = last_undoable(library_of(lobby));
    return last ? last->games : 0;
}

gboolean lobby_undo_deletion(Lobby *lobby, GError **error)
{
    Library *library = library_of(lobby);
    const Undoable *last = last_undoable(library);
    if (!last)
        return fail(error, _("There is no deletion to undo."));
    g_autoptr(GArray) rows = store_deleted_rows(library->store, last->deletion);
    gboolean written = store_restore(library->store, rows);
    if (written)
        g_array_set_size(library->undoable, library->undoable->len - 1);
    return finish_change(library, written, error);
}

void lobby_accept_deletions(Lobby *lobby)
{
    g_array_set_size(library_of(lobby)->undoable, 0);
    lobby_changed(lobby);
}
