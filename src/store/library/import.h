/* Adds games to the library, and takes that back. Both go in short transactions, and the caller
 * lets others have the database in between. */
#pragma once

#include "src/store/library.h"

typedef struct {
    gint64 id; /* 0 until something is written */
    guint added, duplicates;
    guint filled;    /* duplicates that brought names, other facts or notes */
    guint differing; /* duplicates with something that contradicts the library, and was left out */
} ImportTally;

typedef struct Importer Importer;

/* `title` says what is imported, for whoever undoes it. */
Importer *importer_new(Store *store, const char *title);
void importer_free(Importer *importer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Importer, importer_free)

/* Makes a copy of the game ready to be written. TRUE once enough are waiting for that. */
gboolean importer_add(Importer *importer, const SavedGame *game);
gboolean importer_has_waiting(const Importer *importer);

/* Writes some of those that wait: all of those or, if this is FALSE, none. */
gboolean importer_write(Importer *importer);

const ImportTally *importer_tally(const Importer *importer);

/* Imports are undone one by one, the latest first. */
typedef struct {
    gint64 id;
    char *title;
    gint64 row;              /* how far it has come */
    guint removed, reverted; /* games that the import had added, and that it had changed */
    guint kept;              /* games whose notes stay, since the user has worked on them */
    gboolean done;
} ImportUndo;

/* NULL if there is no import to undo. */
ImportUndo *import_undo_new(Store *store);
void import_undo_free(ImportUndo *undo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImportUndo, import_undo_free)

/* FALSE if nothing could be written. One that is cut short can be begun again. */
gboolean import_undo_some(Store *store, ImportUndo *undo);
