/* What the door keeps in its folder: ID.json for each guest, beside their profile ID/. */
#pragma once

#include "src/common/key.h"

enum { GUEST_ID_SIZE = 8 };

typedef struct {
    char id[2 * GUEST_ID_SIZE + 1];
    char *name;
    char *typed; /* the name that they joined with, which the host or the lab may have replaced */
    Hash token_hash;     /* the token itself is never kept */
    gint64 seen;         /* the date of their last coming or going */
    gboolean inside;     /* their player runs, or did when the door last ended */
    gboolean played;     /* so their profile is worth keeping */
    gboolean renamed;    /* by the host, and their player has yet to be told */
    gboolean readmitted; /* and their player has yet to be told */
} BookEntry;

/* With a new id. */
BookEntry book_entry_new(const char *name, const char *typed);

/* Of BookEntry, whose names the caller frees. `damaged` gets the name of each file that cannot be
 * read. It also erases any profile whose entry has gone. */
GArray *book_load(const char *folder, GPtrArray *damaged);

gboolean book_save(const char *folder, const BookEntry *entry, GError **error);

/* The first revokes the token. The second is for when the player has ended. */
gboolean book_erase_entry(const char *folder, const char *id, GError **error);
gboolean book_erase_profile(const char *folder, const char *id, GError **error);
