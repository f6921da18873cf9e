#include "src/app/records/offline-library.h"

#include "src/app/records/game-ids.h"
#include "src/common/error.h"
#include "src/profile/options.h"
#include "src/profile/profile.h"
#include "src/session/archive.h"

#include <glib/gi18n.h>

static void on_trouble(const char *message, gpointer data)
{
    OfflineLibrary *library = data;
    if (!library->trouble)
        library->trouble = g_strdup(message);
}

/* Games from before there was a library are listed in a copy, since listing them writes. */
static Store *open_to_read(const char *path, GError **error)
{
    g_autoptr(Store) store = store_open_read_only(path, error);
    g_autoptr(StoredGame) unlisted = store ? store_next_unlisted(store) : NULL;
    return unlisted ? store_open_copy(path) : g_steal_pointer(&store);
}

/* `store` may be NULL. */
static OfflineLibrary *take_store(Store *store)
{
    if (!store)
        return NULL;
    OfflineLibrary *library = g_new0(OfflineLibrary, 1);
    library->store = store;
    store_be_patient(store);
    store_on_trouble(store, on_trouble, library);
    while (archive_list_next(store))
        ;
    return library;
}

static gboolean refuse_profile(const char *profile, GError **error)
{
    return fail(error, _("There is no profile called “%s”."), profile);
}

OfflineLibrary *offline_library_open(const char *profile, LibraryUse use, GError **error)
{
    if (!app_options_check_profile(profile, error))
        return NULL;
    g_autofree char *path = profile_database(profile, use == LIBRARY_ADD);
    if (use == LIBRARY_ADD || g_file_test(path, G_FILE_TEST_EXISTS))
        return take_store(use == LIBRARY_READ ? open_to_read(path, error)
                                              : store_open(path, error));
    if (!profile)
        return take_store(store_open_in_memory());
    refuse_profile(profile, error);
    return NULL;
}

void offline_library_close(OfflineLibrary *library)
{
    store_close(library->store);
    g_free(library->trouble);
    g_free(library);
}

gboolean offline_library_check(const OfflineLibrary *library, GError **error)
{
    return !library->trouble || fail(error, "%s", library->trouble);
}

GArray *offline_library_rows(const OfflineLibrary *library, const LibraryFilter *filter, char **ids,
                             GError **error)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(GArray) rows = *ids ? game_ids_find(library->store, filter, ids, &refusal)
                                  : store_search(library->store, filter);
    if (!offline_library_check(library, error))
        return NULL;
    if (refusal)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return g_steal_pointer(&rows);
}

typedef struct {
    const char *prefix;
    LibraryGame *game;
    const char *path;
    gboolean several;
} Finding;

static gboolean look_in(Finding *finding, const char *path, GError **error)
{
    g_autoptr(OfflineLibrary) library = take_store(open_to_read(path, error));
    if (!library)
        return FALSE;
    g_autoptr(GArray) rows =
        store_search(library->store, &(LibraryFilter){.id_prefix = finding->prefix});
    g_autoptr(LibraryGame) game =
        rows->len ? store_library_game(library->store, g_array_index(rows, gint64, 0)) : NULL;
    finding->several |=
        rows->len > 1 || (game && finding->game && !hash_equal(&game->id, &finding->game->id));
    if (game && (!finding->game || (finding->game->unfinished && !game->unfinished))) {
        g_clear_pointer(&finding->game, library_game_free);
        finding->game = g_steal_pointer(&game);
        finding->path = path;
    }
    return offline_library_check(library, error);
}

LibraryGame *offline_library_find_game(const char *profile, const char *prefix, char **database,
                                       GError **error)
{
    if (!app_options_check_profile(profile, error))
        return NULL;
    g_autoptr(GPtrArray) paths = profile_databases(profile);
    g_autoptr(GError) problem = NULL;
    Finding finding = {prefix};
    for (guint i = 0; i < paths->len; i++)
        look_in(&finding, paths->pdata[i], problem ? NULL : &problem);

    g_autoptr(LibraryGame) game = finding.game;
    if (finding.several) {
        refuse_ambiguous_id(prefix, error);
    } else if (game) {
        *database = g_strdup(finding.path);
        return g_steal_pointer(&game);
    } else if (problem) {
        g_propagate_error(error, g_steal_pointer(&problem));
    } else if (profile && paths->len == 0) {
        refuse_profile(profile, error);
    } else {
        refuse_unknown_id(prefix, error);
    }
    return NULL;
}
