#include "src/store/sql/query.h"

#include "src/store/sql/store-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

static gboolean is_lack_of_room(int system)
{
    return system == ENOSPC || system == EDQUOT || system == EFBIG;
}

const char *query_cause(sqlite3 *database)
{
    int system = sqlite3_system_errno(database);
    switch (sqlite3_errcode(database) & 0xff) {
    case SQLITE_FULL:
        return _("the disk is full");
    case SQLITE_READONLY:
        return _("it is read-only");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return _("it is damaged");
    case SQLITE_BUSY:
        return _("another program has locked it");
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        if (is_lack_of_room(system))
            return _("the disk is full");
        return system ? g_strerror(system) : sqlite3_errmsg(database);
    default:
        return sqlite3_errmsg(database);
    }
}

gboolean query_cause_passes(sqlite3 *database)
{
    int code = sqlite3_errcode(database) & 0xff;
    return code == SQLITE_FULL || code == SQLITE_BUSY || code == SQLITE_IOERR ||
           (code == SQLITE_CANTOPEN && is_lack_of_room(sqlite3_system_errno(database)));
}

static void report(Query *query)
{
    Store *store = query->store;
    query->failed = TRUE;
    g_free(store->cause);
    store->cause = g_strdup(query_cause(store->database));
    if (store->troubled || !store->trouble)
        return;

    /* Waiting for a long lock again would hold up every move. */
    sqlite3_busy_timeout(store->database, 0);
    store->troubled = TRUE;
    g_autofree char *message =
        g_strdup_printf(_("Cannot use the database %s: %s."), store->path, store->cause);
    store->trouble(message, store->trouble_data);
}

static void bind(sqlite3_stmt *statement, int place, char type, va_list *values)
{
    if (type == 'i') {
        sqlite3_bind_int(statement, place, va_arg(*values, int));
    } else if (type == 'l') {
        sqlite3_bind_int64(statement, place, va_arg(*values, gint64));
    } else if (type == 't') {
        sqlite3_bind_text(statement, place, va_arg(*values, const char *), -1, SQLITE_STATIC);
    } else if (type == 'k') {
        sqlite3_bind_blob(statement, place, va_arg(*values, const void *), KEY_SIZE, SQLITE_STATIC);
    } else {
        GBytes *bytes = va_arg(*values, GBytes *);
        sqlite3_bind_blob64(statement, place, g_bytes_get_data(bytes, NULL),
                            g_bytes_get_size(bytes), SQLITE_STATIC);
    }
}

Query query_start(Store *store, const char *sql, const char *types, ...)
{
    Query query = {store, g_hash_table_lookup(store->statements, sql)};
    if (!query.statement) {
        if (sqlite3_prepare_v2(store->database, sql, -1, &query.statement, NULL) != SQLITE_OK) {
            report(&query);
            return query;
        }
        g_hash_table_insert(store->statements, (gpointer)sql, query.statement);
    }

    va_list values;
    va_start(values, types);
    for (int i = 0; types[i]; i++)
        bind(query.statement, i + 1, types[i], &values);
    va_end(values);
    return query;
}

gboolean query_next(Query *query)
{
    if (query->failed)
        return FALSE;
    int status = sqlite3_step(query->statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        report(query);
    return status == SQLITE_ROW;
}

void query_clear(Query *query)
{
    if (query->statement) {
        sqlite3_reset(query->statement);
        sqlite3_clear_bindings(query->statement);
    }
}

gboolean query_finish(Query query)
{
    query_next(&query);
    query_clear(&query);
    return !query.failed;
}

GArray *query_numbers(Query query)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(gint64));
    while (query_next(&query)) {
        gint64 row = query_number(&query, 0);
        g_array_append_val(rows, row);
    }
    query_clear(&query);
    return rows;
}

gint64 query_inserted_row(Store *store)
{
    return sqlite3_last_insert_rowid(store->database);
}

gboolean query_changed_any(Store *store)
{
    return sqlite3_changes(store->database) > 0;
}

gint64 query_number(const Query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

const char *query_text(const Query *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    return text ? text : "";
}

GBytes *query_bytes(const Query *query, int column)
{
    const void *data = sqlite3_column_blob(query->statement, column);
    return g_bytes_new(data, sqlite3_column_bytes(query->statement, column));
}

void query_key(const Query *query, int column, void *key)
{
    const void *data = sqlite3_column_blob(query->statement, column);
    if (sqlite3_column_bytes(query->statement, column) == KEY_SIZE)
        memcpy(key, data, KEY_SIZE);
    else
        memset(key, 0, KEY_SIZE);
}

gint64 store_revision(Store *store)
{
    g_auto(Query) query = query_start(store, "PRAGMA data_version", "");
    return store->commits + (query_next(&query) ? query_number(&query, 0) : 0);
}

void store_widen_cache(Store *store, gboolean wide)
{
    /* These take effect as they are prepared, so they cannot be kept as other statements are. */
    sqlite3_exec(store->database, wide ? "PRAGMA cache_size = -24000" : "PRAGMA cache_size = -2000",
                 NULL, NULL, NULL);
}
