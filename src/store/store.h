/* A profile's database. games.h and people.h read and write it. */
#pragma once

#include <glib.h>

typedef struct Store Store;

/* Creates or migrates the file. One that is damaged or from a newer release is left untouched. */
Store *store_open(const char *path, GError **error);

/* For reading while another copy may be writing. */
Store *store_open_read_only(const char *path, GError **error);

/* Lasts until it is closed. */
Store *store_open_in_memory(void);

/* As above, and starts with what can be read from the file. */
Store *store_open_copy(const char *path);

/* As store_open, but where that fails it sets `error` and gives a copy in memory of what can be
 * read. After a full disk or another program's lock, the copy gives way to the file as soon as that
 * can be written, and nothing is lost. After any other failure it is stranded, and saves nothing.
 */
Store *store_open_anyway(const char *path, GError **error);
gboolean store_is_stranded(const Store *store);

/* Before the last saves of a run: gives another program's long write some seconds to end. */
void store_wait_for_lock(Store *store);

/* Fails, saying what and why, if a game, a tournament or private chat would be lost by closing. */
gboolean store_check_saved(Store *store, GError **error);

/* A running copy of Parlour may hold the database for a second. This makes a write wait for that,
 * where there is no window or game to keep waiting. */
void store_be_patient(Store *store);

void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* A failure after opening is told here, once until a write succeeds again, so that callers can
 * carry on. A failed read gives no rows. */
typedef void (*StoreTrouble)(const char *message, gpointer data);
void store_on_trouble(Store *store, StoreTrouble trouble, gpointer data);

/* Differs whenever the database may have changed, by this program or by another. */
gint64 store_revision(Store *store);

/* For work on many games, which goes all over the indexes: a cache that can hold them. */
void store_widen_cache(Store *store, gboolean wide);
