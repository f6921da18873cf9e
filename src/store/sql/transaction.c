/* Transactions, and the writes that are kept until they can be made. */
#include "src/common/limits.h"
#include "src/store/sql/query.h"
#include "src/store/sql/store-private.h"

#include <string.h>

enum { BATCH_MS = 1000 };

typedef struct {
    gint64 number;
    GBytes *bytes; /* of a text or a blob; NULL for SQL's NULL */
} Value;

typedef struct {
    const char *sql, *types;
    Value values[];
} Write;

static GBytes *copy_or_null(const void *data, gsize size)
{
    return data ? g_bytes_new(data, size) : NULL;
}

static Value take_value(char type, va_list *values)
{
    if (type == 'i')
        return (Value){va_arg(*values, int)};
    if (type == 'l')
        return (Value){va_arg(*values, gint64)};
    if (type == 'b')
        return (Value){.bytes = g_bytes_ref(va_arg(*values, GBytes *))};
    const char *data = va_arg(*values, const char *);
    return (Value){.bytes = copy_or_null(data, type == 't' && data ? strlen(data) + 1 : KEY_SIZE)};
}

static void write_free(gpointer data)
{
    Write *write = data;
    for (int i = 0; write->types[i]; i++)
        g_clear_pointer(&write->values[i].bytes, g_bytes_unref);
    g_free(write);
}

/* FALSE only if it is worth trying again. */
static gboolean write_run(Store *store, const Write *write)
{
    g_auto(Query) query = query_start(store, write->sql, "");
    for (int i = 0; !query.failed && write->types[i]; i++) {
        const Value *value = &write->values[i];
        gsize size = 0;
        const void *data = value->bytes ? g_bytes_get_data(value->bytes, &size) : NULL;
        if (write->types[i] == 'i' || write->types[i] == 'l')
            sqlite3_bind_int64(query.statement, i + 1, value->number);
        else if (write->types[i] == 't')
            sqlite3_bind_text(query.statement, i + 1, data, -1, SQLITE_STATIC);
        else
            sqlite3_bind_blob64(query.statement, i + 1, data, size, SQLITE_STATIC);
    }
    query_next(&query);
    return !query.failed || !query_cause_passes(store->database);
}

/* Some failures end a transaction by themselves. */
static void roll_back(Store *store)
{
    if (!sqlite3_get_autocommit(store->database))
        query_run(store, "ROLLBACK", "");
}

static gboolean begin(Store *store)
{
    return (store->kind != STORE_WAITING || store->move_in(store)) &&
           query_run(store, "BEGIN IMMEDIATE", "");
}

static gboolean commit(Store *store, gboolean written)
{
    if (!written || !query_run(store, "COMMIT", "")) {
        roll_back(store);
        return FALSE;
    }
    if (store->troubled)
        sqlite3_busy_timeout(store->database, store->patience);
    store->troubled = FALSE;
    return TRUE;
}

static gboolean on_batch_over(gpointer store)
{
    query_end_batch(store);
    return G_SOURCE_REMOVE;
}

static void end_batch_later(Store *store)
{
    if (!store->batch_timer)
        store->batch_timer = g_timeout_add(BATCH_MS, on_batch_over, store);
}

gboolean query_keep(Store *store, const char *sql, const char *types, ...)
{
    if (store->backlog_bytes >= MAX_STORE_BACKLOG)
        return FALSE;
    gsize size = sizeof(Write) + strlen(types) * sizeof(Value);
    Write *write = g_malloc(size);
    *write = (Write){sql, types};
    va_list values;
    va_start(values, types);
    for (int i = 0; types[i]; i++) {
        write->values[i] = take_value(types[i], &values);
        size += write->values[i].bytes ? g_bytes_get_size(write->values[i].bytes) : 0;
    }
    va_end(values);

    if (!store->backlog) {
        store->backlog = g_ptr_array_new_with_free_func(write_free);
        store->stalled = !begin(store);
    }
    g_ptr_array_add(store->backlog, write);
    store->backlog_bytes += size;
    if (store->kind == STORE_WAITING) {
        write_run(store, write); /* on the copy, for reads to see */
    } else if (!store->stalled && !write_run(store, write)) {
        roll_back(store);
        store->stalled = TRUE;
    }
    end_batch_later(store);
    return TRUE;
}

void query_end_batch(Store *store)
{
    g_clear_handle_id(&store->batch_timer, g_source_remove);
    if (!store->backlog)
        return;

    gboolean written = !store->stalled || begin(store);
    for (guint i = 0; store->stalled && written && i < store->backlog->len; i++)
        written = write_run(store, store->backlog->pdata[i]);
    store->stalled = !commit(store, written);
    if (store->stalled) {
        end_batch_later(store);
    } else {
        g_clear_pointer(&store->backlog, g_ptr_array_unref);
        store->backlog_bytes = 0;
        store->text_waits = FALSE;
    }
}

gboolean query_has_backlog(const Store *store)
{
    return store->backlog != NULL;
}

void query_end_chat(Store *store, gboolean kept)
{
    store->text_waits |= kept;
    store->text_lost |= !kept || store->kind == STORE_STRANDED;
    if (!store->stalled)
        query_end_batch(store);
}

void query_leave_no_trace(Store *store)
{
    query_end_batch(store);
    sqlite3_wal_checkpoint_v2(store->database, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

gboolean query_begin(Store *store)
{
    /* A backlog that has stalled is left to its timer, since it may be long. */
    if (!store->stalled)
        query_end_batch(store);
    return begin(store);
}

gboolean query_commit(Store *store, gboolean written)
{
    if (!commit(store, written))
        return FALSE;
    store->commits++;
    query_end_batch(store);
    return TRUE;
}

gboolean query_note_saved(Store *store, const Hash *id, gboolean written)
{
    if (written && store->kind != STORE_STRANDED)
        g_hash_table_remove(store->unsaved, id);
    else
        g_hash_table_add(store->unsaved, g_memdup2(id, sizeof *id));
    return written;
}

gboolean query_is_unsaved(const Store *store, const Hash *id)
{
    return g_hash_table_contains(store->unsaved, id);
}
