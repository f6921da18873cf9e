/* What the files of this folder ask of the library. */
#pragma once

#include "src/store/library.h"
#include "src/store/query.h"

/* Within a transaction. A game that is deleted stays so. */
gboolean library_write_played(Store *store, const LibraryGame *game);

/* For every connection, once it is open. */
void library_add_functions(sqlite3 *database);

/* Erases the games that were deleted DAYS_UNTIL_ERASED ago. */
void library_erase_old(Store *store);

/* Of gint64: the first column. It clears the query. */
GArray *library_rows(Query query);

/* Clean text in lower case, without accents. */
char *library_fold(const char *text);

/* The Unix time of a date as files write it; G_MAXINT64 if it has no year. */
gint64 library_read_date(const char *text);

/* The same for two copies of a game, whichever formats they have been through. */
Hash library_likeness(const SavedGame *game);
