/* Runs SQL for the files of this folder. Values only ever travel as bound parameters. */
#pragma once

#include "src/common/key.h"
#include "src/store/flusher.h"
#include "src/store/store.h"

#include <sqlite3.h>

typedef enum {
    STORE_ITSELF,   /* the file, or memory that was never meant to last */
    STORE_WAITING,  /* a copy of a file that cannot be opened yet */
    STORE_STRANDED, /* a copy of a file that will not be written */
} StoreKind;

struct Store {
    sqlite3 *database;
    char *path;
    GHashTable *statements; /* by the address of their SQL */
    Flusher *flusher;       /* NULL for memory, and when only reading */
    StoreTrouble trouble;
    gpointer trouble_data;
    gboolean troubled;
    char *cause;  /* of the last failure */
    int patience; /* milliseconds to wait for another program's lock */
    guint commits;
    gboolean rated_is_watched;

    StoreKind kind;
    char *file;                        /* while waiting */
    gboolean (*move_in)(Store *store); /* likewise: takes up the file, if it can be opened now */

    GPtrArray *backlog; /* the kept writes that have not been committed */
    gsize backlog_bytes;
    guint batch_timer;   /* while there are any */
    gboolean stalled;    /* they could not be made; else an open transaction has them */
    gboolean text_waits; /* they include private chat */
    gboolean text_lost;  /* some private chat did not fit, or will not last */
    GHashTable *unsaved; /* of Hash: the games and tournaments whose last save failed */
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

/* A write that is not lost to a full disk or another program's lock: it is tried again, in order,
 * until it is made. Reads see it at once unless it has to wait. A second's worth are committed
 * together, unless query_end_batch comes sooner. FALSE if MAX_STORE_BACKLOG bytes are waiting. */
gboolean query_keep(Store *store, const char *sql, const char *types, ...);
void query_end_batch(Store *store);

/* A transaction. query_commit keeps it if it was `written` whole, and says whether it did. */
gboolean query_begin(Store *store);
gboolean query_commit(Store *store, gboolean written);

/* For store_check_saved: whether the game or tournament was `written`. Returns that. */
gboolean query_note_saved(Store *store, const Hash *id, gboolean written);

gint64 query_number(const Query *query, int column);
const char *query_text(const Query *query, int column); /* never NULL */
GBytes *query_bytes(const Query *query, int column);

/* Copies 32 bytes; zeros if the column holds something else. */
void query_key(const Query *query, int column, void *key);

/* Why the last call on this database failed, as a clause for the user. */
const char *query_cause(sqlite3 *database);

/* Whether that cause may go away by itself. */
gboolean query_cause_passes(sqlite3 *database);
