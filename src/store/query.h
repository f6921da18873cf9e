/* Runs SQL for the files of this folder. Values only ever travel as bound parameters. */
#pragma once

#include "src/store/store.h"

#include <sqlite3.h>

struct Store {
    sqlite3 *database;
    char *path;
    GHashTable *statements; /* by the address of their SQL */
    StoreTrouble trouble;
    gpointer trouble_data;
    gboolean troubled;
    guint commits;
    guint batch_timer; /* while a transaction is held open for more writes */
};

typedef struct {
    Store *store;
    sqlite3_stmt *statement;
    gboolean failed;
} Query;

/* `sql` is a literal, or interned. `types` has a letter for each value that follows, and the values
 * must outlive the query: i int, l gint64, t text or NULL, k 32 bytes or NULL, b GBytes. */
Query query_start(Store *store, const char *sql, const char *types, ...);
gboolean query_next(Query *query);
void query_clear(Query *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, query_clear)

/* Runs a query that gives no rows to its end, and clears it. */
gboolean query_finish(Query query);
#define query_run(...) query_finish(query_start(__VA_ARGS__))

/* Makes the writes of the next second one transaction, unless query_end_batch comes sooner. */
void query_begin_batch(Store *store);
void query_end_batch(Store *store);

/* A transaction. query_commit keeps it if it was `written` whole, and says whether it did. */
gboolean query_begin(Store *store);
gboolean query_commit(Store *store, gboolean written);

gint64 query_number(const Query *query, int column);
const char *query_text(const Query *query, int column); /* never NULL */
GBytes *query_bytes(const Query *query, int column);

/* Copies 32 bytes; zeros if the column holds something else. */
void query_key(const Query *query, int column, void *key);

/* Why the last call on this database failed, as a clause for the user. */
const char *query_cause(sqlite3 *database);
