/* A profile's database. games.h and people.h read and write it. */
#pragma once

#include <glib.h>

typedef struct Store Store;

/* Creates or migrates the file. One that is damaged or from a newer release is left untouched. */
Store *store_open(const char *path, GError **error);

/* For reading while another copy may be writing. */
Store *store_open_read_only(const char *path, GError **error);

/* Lasts until it is closed: what play goes on with when the file cannot be used. */
Store *store_open_in_memory(void);

/* As above, and starts with what can be read from the file. */
Store *store_open_copy(const char *path);

/* A running lobby may hold the database for a second. This makes a write wait for that, where
 * there is no window or game to keep waiting. */
void store_be_patient(Store *store);

void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* A failure after opening is told here, once until a write succeeds again, so that callers can
 * carry on. A failed read gives no rows. */
typedef void (*StoreTrouble)(const char *message, gpointer data);
void store_on_trouble(Store *store, StoreTrouble trouble, gpointer data);
