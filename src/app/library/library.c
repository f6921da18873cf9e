#include "src/app/library/library.h"

#include "src/app/app-private.h"
#include "src/app/games/games.h"
#include "src/common/error.h"
#include "src/session/archive.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

#define LIBRARY_KEY "parlour-library"

enum { LISTING_SLICE_MS = 15, REVISION_PAUSE_MS = 500 };

typedef struct {
    Deletion deletion;
    guint games;
} Undoable;

typedef struct {
    App *app;
    Store *store;
    GArray *undoable; /* of Undoable, the latest last */
    gint64 revision;
    Milliseconds revised;

    gboolean held;
    guint lister;
} LibraryState;

static void library_free(gpointer data)
{
    LibraryState *library = data;
    g_clear_handle_id(&library->lister, g_source_remove);
    g_array_unref(library->undoable);
    g_free(library);
}

static gboolean on_list(gpointer data)
{
    LibraryState *library = data;
    Milliseconds end = time_now() + LISTING_SLICE_MS;
    events_changed(library->app->events);
    while (archive_list_next(library->store) || store_index_some(library->store))
        if (time_now() >= end)
            return G_SOURCE_CONTINUE;
    library->lister = 0;
    return G_SOURCE_REMOVE;
}

/* Made when it is first wanted, so that it costs nothing at the start. */
static LibraryState *library_of(App *app)
{
    LibraryState *library = g_object_get_data(G_OBJECT(app), LIBRARY_KEY);
    if (library)
        return library;
    library = g_new(LibraryState, 1);
    *library =
        (LibraryState){app, app->old->profile->store, g_array_new(FALSE, FALSE, sizeof(Undoable))};
    g_object_set_data_full(G_OBJECT(app), LIBRARY_KEY, library, library_free);
    if (on_list(library))
        library->lister = g_idle_add(on_list, library);
    return library;
}

gint64 library_revision(Library *app)
{
    LibraryState *library = library_of(app);
    gboolean pausing = library->lister && time_now() - library->revised < REVISION_PAUSE_MS;
    if (!library->held && !pausing) {
        library->revision = store_revision(library->store);
        library->revised = time_now();
    }
    return library->revision;
}

GArray *library_find(Library *app, const LibraryFilter *filter)
{
    return store_search(library_of(app)->store, filter);
}

LibraryGame *library_game(Library *app, gint64 row)
{
    return store_library_game(library_of(app)->store, row);
}

LibraryGame *library_summary(Library *app, gint64 row)
{
    return store_library_summary(library_of(app)->store, row);
}

Results *library_results(Library *app, const LibraryFilter *filter)
{
    return store_results(library_of(app)->store, filter);
}

gint64 library_row(Library *app, const Hash *match)
{
    Hex id = hash_hex(match);
    g_autoptr(GArray) rows = library_find(app, &(LibraryFilter){.id_prefix = id.text});
    return rows->len ? g_array_index(rows, gint64, 0) : 0;
}

Colour library_viewer(Library *app, const LibraryGame *game)
{
    g_autofree char *rival =
        game->local ? local_rival_of(settings_store(app->settings), &game->opponent) : NULL;
    return g_strcmp0(rival, RIVAL_GUEST) == 0 ? COLOUR_NONE : game->own;
}

static gboolean holds_live_game(App *app, const GArray *rows)
{
    const Session *session = games_session(app);
    if (!session || session_state(session) != SESSION_ACTIVE)
        return FALSE;
    gint64 live = library_row(app, match_id(session_match(session)));
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, gint64, i) == live)
            return TRUE;
    return FALSE;
}

/* Tallies and the list of unfinished games leave the deleted out. */
static gboolean finish_change(LibraryState *library, gboolean written, GError **error)
{
    App *app = library->app;
    if (!written)
        return fail(error, _("The library could not be changed."));
    games_results_changed(app->games, NULL);
    library->revision = store_revision(library->store);
    events_changed(app);
    return TRUE;
}

void library_hold(Library *app, gboolean held)
{
    library_of(app)->held = held;
    store_widen_cache(app->old->profile->store, held);
    finish_change(library_of(app), TRUE, NULL);
}

gboolean library_delete_games(Library *app, const GArray *rows, GError **error)
{
    LibraryState *library = library_of(app);
    if (holds_live_game(app, rows))
        return fail(error, _("The game that you are playing cannot be deleted. Finish it first."));
    Undoable undoable = {store_delete(library->store, rows), rows->len};
    if (undoable.deletion)
        g_array_append_val(library->undoable, undoable);
    return finish_change(library, undoable.deletion != 0, error);
}

static const Undoable *last_undoable(const LibraryState *library)
{
    guint count = library->undoable->len;
    return count ? &g_array_index(library->undoable, Undoable, count - 1) : NULL;
}

guint library_undoable_games(Library *app)
{
    const Undoable *last = last_undoable(library_of(app));
    return last ? last->games : 0;
}

gboolean library_undo_deletion(Library *app, GError **error)
{
    LibraryState *library = library_of(app);
    const Undoable *last = last_undoable(library);
    if (!last)
        return fail(error, _("There is no deletion to undo."));
    g_autoptr(GArray) rows = store_deleted_rows(library->store, last->deletion);
    gboolean written = store_restore(library->store, rows);
    if (written)
        g_array_set_size(library->undoable, library->undoable->len - 1);
    return finish_change(library, written, error);
}

void library_accept_deletions(Library *app)
{
    g_array_set_size(library_of(app)->undoable, 0);
    events_changed(app);
}
