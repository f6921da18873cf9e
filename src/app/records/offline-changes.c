#include "src/app/records/offline-changes.h"

#include "src/app/library/import-words.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static void give_way(void)
{
    enum { PAUSE_MICROSECONDS = 10000 };
    g_usleep(PAUSE_MICROSECONDS);
}

static gboolean check_found(const GArray *rows, GError **error)
{
    return rows->len > 0 || fail(error, _("No game matches the search."));
}

static gboolean refuse_change(const OfflineLibrary *library, GError **error)
{
    return offline_library_check(library, error) &&
           fail(error, _("The library could not be changed."));
}

gboolean offline_delete(const OfflineLibrary *library, const GArray *rows, GError **error)
{
    return check_found(rows, error) &&
           (store_delete(library->store, rows) || refuse_change(library, error));
}

gboolean offline_restore(const OfflineLibrary *library, const GArray *rows, GError **error)
{
    return check_found(rows, error) &&
           (store_restore(library->store, rows) || refuse_change(library, error));
}

GArray *offline_last_deleted(const OfflineLibrary *library, GError **error)
{
    g_autoptr(GArray) rows = store_deleted_rows(library->store, 0);
    if (!offline_library_check(library, error))
        return NULL;
    return rows->len ? g_steal_pointer(&rows)
                     : fail_null(error, _("There is no deletion to undo."));
}

OfflineImport offline_import_begin(const OfflineLibrary *library, char **paths)
{
    g_autofree char *title = import_title(paths);
    store_widen_cache(library->store, TRUE);
    return (OfflineImport){library, importer_new(library->store, title)};
}

static void write_waiting(OfflineImport *import)
{
    while (!import->failed && importer_has_waiting(import->importer)) {
        import->failed = !importer_write(import->importer);
        if (importer_has_waiting(import->importer))
            give_way();
    }
}

/* While the next games are read and made ready, others have the database. */
void offline_import_add(OfflineImport *import, const SavedGame *game)
{
    if (!import->failed && importer_add(import->importer, game)) {
        write_waiting(import);
        give_way();
    }
}

gboolean offline_import_end(OfflineImport *import, ImportTally *tally, GError **error)
{
    write_waiting(import);
    *tally = *importer_tally(import->importer);
    g_clear_pointer(&import->importer, importer_free);
    return offline_library_check(import->library, error) &&
           (!import->failed ||
            fail(error, _("There is not enough memory to store a game with its notes.")));
}

ImportUndo *offline_undo_import(const OfflineLibrary *library, GError **error)
{
    g_autoptr(ImportUndo) undo = import_undo_new(library->store);
    if (!undo)
        return offline_library_check(library, error)
                   ? fail_null(error, _("There is no import to undo."))
                   : NULL;
    store_widen_cache(library->store, TRUE);
    while (import_undo_some(library->store, undo) && !undo->done)
        give_way();
    return undo->done || refuse_change(library, error) ? g_steal_pointer(&undo) : NULL;
}
