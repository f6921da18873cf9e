/* Runs SQL on a store. Values only ever travel as bound parameters. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

typedef struct {
    Store *store;
    struct sqlite3_stmt *statement;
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

/* Of gint64: the first column. It clears the query. */
GArray *query_numbers(Query query);

/* Of the statement that ran last. */
gint64 query_inserted_row(Store *store);
gboolean query_changed_any(Store *store);

/* A write that is not lost to a full disk or another program's lock: it is tried again, in order,
 * until it is made. Reads see it at once unless it has to wait. A second's worth are committed
 * together, unless query_end_batch comes sooner. FALSE if MAX_STORE_BACKLOG bytes are waiting. */
gboolean query_keep(Store *store, const char *sql, const char *types, ...);
void query_end_batch(Store *store);
gboolean query_has_backlog(const Store *store);

/* After writes of private chat, which were `kept` or not: store_check_saved then speaks for them.
 */
void query_end_chat(Store *store, gboolean kept);

/* Commits what is kept, and leaves nothing that was deleted in the write-ahead log. */
void query_leave_no_trace(Store *store);

/* Long work is cut into transactions of about this length, so that a move can be stored between. */
enum { LOCK_MILLISECONDS = 40 };

/* A transaction. query_commit keeps it if it was `written` whole, and says whether it did. */
gboolean query_begin(Store *store);
gboolean query_commit(Store *store, gboolean written);

/* For store_check_saved: whether the game or tournament was `written`. Returns that. */
gboolean query_note_saved(Store *store, const Hash *id, gboolean written);
gboolean query_is_unsaved(const Store *store, const Hash *id);

gint64 query_number(const Query *query, int column);
const char *query_text(const Query *query, int column); /* never NULL */
GBytes *query_bytes(const Query *query, int column);

/* Copies 32 bytes; zeros if the column holds something else. */
void query_key(const Query *query, int column, void *key);
