/* A profile's library without an App, even while a copy of Parlour is running. */
#pragma once

#include "src/store/library.h"

typedef struct {
    Store *store;
    char *trouble; /* the store's first failure, or NULL */
} OfflineLibrary;

typedef enum {
    LIBRARY_READ, /* leaves the file as it is */
    LIBRARY_CHANGE,
    LIBRARY_ADD, /* makes the profile if there is none */
} LibraryUse;

/* Of the named profile or, with NULL, of the first. */
OfflineLibrary *offline_library_open(const char *profile, LibraryUse use, GError **error);
void offline_library_close(OfflineLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OfflineLibrary, offline_library_close)

/* Fails if the store has, since it was opened. */
gboolean offline_library_check(const OfflineLibrary *library, GError **error);

/* Of gint64: the rows that the filter finds or, if there are any `ids`, those among them. It fails
 * unless each is the start of the id of one game. */
GArray *offline_library_rows(const OfflineLibrary *library, const LibraryFilter *filter, char **ids,
                             GError **error);

/* The one game, played or imported, whose id starts with `prefix`, in the named profile or, with
 * NULL, in any. Of several copies, one that is finished is taken. `*database` is where it was. */
LibraryGame *offline_library_find_game(const char *profile, const char *prefix, char **database,
                                       GError **error);
