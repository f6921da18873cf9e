/* A profile's library from outside the lobby, even while a copy of Parlour is running. */
#pragma once

#include "src/store/library.h"

typedef struct {
    Store *store;
    char *trouble; /* the store's first failure, or NULL */
} OpenLibrary;

typedef enum {
    LIBRARY_READ, /* leaves the file as it is */
    LIBRARY_CHANGE,
    LIBRARY_ADD, /* makes the profile if there is none */
} LibraryUse;

/* Of the named profile or, with NULL, of the first. */
OpenLibrary *library_open(const char *profile, LibraryUse use, GError **error);
void library_close(OpenLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OpenLibrary, library_close)

/* Fails if the store has, since it was opened. */
gboolean library_check(const OpenLibrary *library, GError **error);

/* Between two writes of a long job, so that a running copy of Parlour gets to store a move. */
void library_give_way(void);

/* The one game, played or imported, whose id starts with `prefix`, in the named profile or, with
 * NULL, in any. Of several copies, one that is finished is taken. `*database` is where it was. */
LibraryGame *library_find_game(const char *profile, const char *prefix, char **database,
                               GError **error);

/* These say that `prefix` names no game, or several, and are FALSE. */
gboolean refuse_unknown_id(const char *prefix, GError **error);
gboolean refuse_ambiguous_id(const char *prefix, GError **error);
