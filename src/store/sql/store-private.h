/* The state of an open database. */
#pragma once

#include "src/store/sql/flusher.h"
#include "src/store/store.h"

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

/* Why the last call on this database failed, as a clause for the user. */
const char *query_cause(sqlite3 *database);

/* Whether that cause may go away by itself. */
gboolean query_cause_passes(sqlite3 *database);
