/* Changes to a library that is opened without an App. Long ones pause between writes, so that a
 * running copy of Parlour gets to store a move. */
#pragma once

#include "src/app/records/offline-library.h"
#include "src/store/library/import.h"

/* `rows` is of gint64. These fail if it is empty. */
gboolean offline_delete(const OfflineLibrary *library, const GArray *rows, GError **error);
gboolean offline_restore(const OfflineLibrary *library, const GArray *rows, GError **error);

/* Of gint64: what the last deletion took. It fails if there is none. */
GArray *offline_last_deleted(const OfflineLibrary *library, GError **error);

typedef struct {
    const OfflineLibrary *library;
    Importer *importer;
    gboolean failed; /* nothing more will be added */
} OfflineImport;

OfflineImport offline_import_begin(const OfflineLibrary *library, char **paths);
void offline_import_add(OfflineImport *import, const SavedGame *game);

/* `tally` is set even if it fails, since some games may have been added. */
gboolean offline_import_end(OfflineImport *import, ImportTally *tally, GError **error);

/* Undoes the latest import, and tells how that went. */
ImportUndo *offline_undo_import(const OfflineLibrary *library, GError **error);
