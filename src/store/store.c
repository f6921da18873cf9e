#include "src/store/store.h"

#include "src/common/error.h"
#include "src/store/library-private.h"
#include "src/store/schema.h"

#include <glib/gi18n.h>
#include <linux/magic.h>
#include <sys/vfs.h>

enum { BUSY_TIMEOUT_MS = 200, PATIENT_TIMEOUT_MS = 10000 };

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

static Store *store_new(const char *path)
{
    Store *store = g_new0(Store, 1);
    store->path = g_filename_display_name(path);
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    return store;
}

void store_close(Store *store)
{
    if (store->batch_timer)
        query_end_batch(store);
    g_hash_table_unref(store->statements);
    sqlite3_close(store->database);
    g_free(store->path);
    g_free(store);
}

void store_be_patient(Store *store)
{
    sqlite3_busy_timeout(store->database, PATIENT_TIMEOUT_MS);
}

void store_on_trouble(Store *store, StoreTrouble trouble, gpointer data)
{
    store->trouble = trouble;
    store->trouble_data = data;
}

static gboolean refuse(const Store *store, const char *cause, GError **error)
{
    return fail(error, _("Cannot use the database %s: %s."), store->path, cause);
}

static gboolean connect_to(Store *store, const char *name, int flags)
{
    if (sqlite3_open_v2(name, &store->database, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return FALSE;
    library_add_functions(store->database);
    return TRUE;
}

/* Opens the file and reads its version, without writing to it. */
static gboolean inspect(Store *store, const char *name, int flags, int *version, GError **error)
{
    if (!connect_to(store, name, flags))
        return refuse(store, query_cause(store->database), error);
    sqlite3_busy_timeout(store->database, BUSY_TIMEOUT_MS);
    /* Until we know that the file is ours to write, closing it must not fold its log into it. */
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

    g_auto(Query) query = query_start(
        store, "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version",
        "");
    if (!query_next(&query))
        return refuse(store, query_cause(store->database), error);

    *version = (int)query_number(&query, 0);
    if (*version > schema_latest())
        return refuse(store, _("it was written by a newer release of Parlour"), error);
    if (*version < 0 || (*version == 0 && query_number(&query, 1) > 0))
        return refuse(store, _("it is not Parlour’s"), error);
    return TRUE;
}

/* WAL needs shared memory, which processes on different machines do not have. */
static gboolean is_on_network(const char *path)
{
    static const guint32 remote[] = {
        NFS_SUPER_MAGIC,
        SMB_SUPER_MAGIC,
        AFS_SUPER_MAGIC,
        AFS_FS_MAGIC,
        V9FS_MAGIC,
        0xff534d42 /* CIFS */,
        0xfe534d42 /* SMB2 */,
        0x00c36400 /* Ceph */,
        0x65735546 /* FUSE, as in sshfs */,
    };
    struct statfs system;
    if (statfs(path, &system) != 0)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(remote); i++)
        if ((guint32)system.f_type == remote[i])
            return TRUE;
    return FALSE;
}

Store *store_open(const char *path, GError **error)
{
    g_autoptr(Store) store = store_new(path);
    int version;
    if (!inspect(store, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &version, error))
        return NULL;
    if (sqlite3_db_readonly(store->database, "main")) {
        refuse(store, _("it is read-only"), error);
        return NULL;
    }

    const char *settings = is_on_network(path)
                               ? "PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON"
                               : "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL;"
                                 "PRAGMA foreign_keys = ON";
    if (sqlite3_exec(store->database, settings, NULL, NULL, NULL) != SQLITE_OK ||
        !schema_migrate(store->database, version)) {
        refuse(store, query_cause(store->database), error);
        return NULL;
    }
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    library_erase_old(store);
    return g_steal_pointer(&store);
}

static Store *open_to_read(const char *path, const char *parameters, int *version, GError **error)
{
    g_autoptr(Store) store = store_new(path);
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, parameters, NULL);
    if (!inspect(store, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, version, error))
        return NULL;
    return g_steal_pointer(&store);
}

/* In a folder that cannot be written, SQLite cannot make the index that reading a WAL database
 * takes. With no log beside it, the file alone is the whole database. */
static Store *open_source(const char *path, int *version, GError **error)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    gboolean alone = !g_file_test(log, G_FILE_TEST_EXISTS);
    Store *store = open_to_read(path, "", version, alone ? NULL : error);
    return store || !alone ? store : open_to_read(path, "?immutable=1", version, error);
}

Store *store_open_in_memory(void)
{
    Store *store = store_new(":memory:");
    if (!connect_to(store, ":memory:", SQLITE_OPEN_READWRITE) ||
        !schema_migrate(store->database, 0))
        g_error("no memory for a database: %s", sqlite3_errmsg(store->database));
    return store;
}

/* The copy is migrated to the latest version, which the source may not be. */
static Store *copy_to_memory(Store *source, int version)
{
    g_autoptr(Store) copy = store_new(source->path);
    if (!connect_to(copy, ":memory:", SQLITE_OPEN_READWRITE))
        return NULL;
    sqlite3_backup *backup = sqlite3_backup_init(copy->database, "main", source->database, "main");
    gboolean copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    return copied && schema_migrate(copy->database, version) ? g_steal_pointer(&copy) : NULL;
}

Store *store_open_copy(const char *path)
{
    int version;
    g_autoptr(Store) source = open_source(path, &version, NULL);
    Store *copy = source ? copy_to_memory(source, version) : NULL;
    return copy ? copy : store_open_in_memory();
}

Store *store_open_read_only(const char *path, GError **error)
{
    int version;
    g_autoptr(Store) source = open_source(path, &version, error);
    if (!source || version == schema_latest())
        return g_steal_pointer(&source);

    Store *copy = copy_to_memory(source, version);
    if (!copy)
        refuse(source, _("it is damaged"), error);
    return copy;
}
