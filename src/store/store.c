#include "src/store/store.h"

#include "src/common/error.h"
#include "src/common/time.h"
#include "src/store/library/bin.h"
#include "src/store/library/search.h"
#include "src/store/schema.h"
#include "src/store/sql/query.h"
#include "src/store/sql/store-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <linux/magic.h>
#include <sys/stat.h>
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
    store->patience = BUSY_TIMEOUT_MS;
    store->unsaved = key_table_new(g_free);
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    return store;
}

void store_close(Store *store)
{
    query_end_batch(store);
    g_clear_handle_id(&store->batch_timer, g_source_remove);
    g_clear_pointer(&store->backlog, g_ptr_array_unref);
    g_clear_pointer(&store->flusher, flusher_free);
    g_hash_table_unref(store->statements);
    g_hash_table_unref(store->unsaved);
    sqlite3_close(store->database);
    g_free(store->cause);
    g_free(store->file);
    g_free(store->path);
    g_free(store);
}

void store_be_patient(Store *store)
{
    store->patience = PATIENT_TIMEOUT_MS;
    sqlite3_busy_timeout(store->database, store->patience);
}

void store_wait_for_lock(Store *store)
{
    if (!store->troubled)
        return;
    sqlite3_busy_timeout(store->database, PATIENT_TIMEOUT_MS);
    query_commit(store, query_begin(store));
    sqlite3_busy_timeout(store->database, store->troubled ? 0 : store->patience);
}

gboolean store_check_saved(Store *store, GError **error)
{
    query_end_batch(store);
    guint games = g_hash_table_size(store->unsaved);
    if (games > 0)
        return fail(error,
                    ngettext("%u game or tournament could not be saved in %s: %s.",
                             "%u games or tournaments could not be saved in %s: %s.", games),
                    games, store->path, store->cause);
    if (store->text_lost || store->text_waits)
        return fail(error, _("Some private chat could not be saved in %s: %s."), store->path,
                    store->cause);
    return TRUE;
}

void store_on_trouble(Store *store, StoreTrouble trouble, gpointer data)
{
    store->trouble = trouble;
    store->trouble_data = data;
}

static gboolean refuse(Store *store, const char *cause, GError **error)
{
    g_free(store->cause);
    store->cause = g_strdup(cause);
    return fail(error, _("Cannot use the database %s: %s."), store->path, cause);
}

static gboolean refuse_for_failure(Store *store, GError **error)
{
    if (query_cause_passes(store->database))
        store->kind = STORE_WAITING;
    return refuse(store, query_cause(store->database), error);
}

static gboolean connect_to(Store *store, const char *name, int flags)
{
    if (sqlite3_open_v2(name, &store->database, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return FALSE;
    search_add_functions(store->database);
    return TRUE;
}

/* Opens the file and reads its version, without writing to it. */
static gboolean inspect(Store *store, const char *name, int flags, int *version, GError **error)
{
    if (!connect_to(store, name, flags))
        return refuse_for_failure(store, error);
    sqlite3_busy_timeout(store->database, store->patience);
    /* Until we know that the file is ours to write, closing it must not fold its log into it. */
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

    g_auto(Query) query = query_start(
        store, "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version",
        "");
    if (!query_next(&query))
        return refuse_for_failure(store, error);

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

/* Of two programs that make the change at once, SQLite refuses one without waiting. */
static gboolean choose_journal(Store *store, const char *path)
{
    const char *settings = is_on_network(path)
                               ? "PRAGMA journal_mode = DELETE"
                               : "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL";
    Milliseconds deadline = time_now() + store->patience;
    int status;
    while ((status = sqlite3_exec(store->database, settings, NULL, NULL, NULL)) == SQLITE_BUSY &&
           time_now() < deadline)
        sqlite3_sleep(1);
    return status == SQLITE_OK;
}

/* On failure, `kind` says whether the file is worth trying again. */
static gboolean open_file(Store *store, const char *path, GError **error)
{
    int version;
    store->kind = STORE_STRANDED;
    if (!inspect(store, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &version, error))
        return FALSE;
    if (sqlite3_db_readonly(store->database, "main"))
        return refuse(store, _("it is read-only"), error);
    if (!choose_journal(store, path) ||
        sqlite3_exec(store->database, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON", NULL,
                     NULL, NULL) != SQLITE_OK ||
        !schema_migrate(store->database))
        return refuse_for_failure(store, error);

    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    store->flusher = flusher_new(store->database);
    store->kind = STORE_ITSELF;
    return TRUE;
}

/* Another program may be making or migrating the file, which is worth waiting for. */
static gboolean open_patiently(Store *store, const char *path, GError **error)
{
    store->patience = PATIENT_TIMEOUT_MS;
    if (!open_file(store, path, error))
        return FALSE;
    store->patience = BUSY_TIMEOUT_MS;
    sqlite3_busy_timeout(store->database, store->patience);
    bin_erase_old(store);
    return TRUE;
}

Store *store_open(const char *path, GError **error)
{
    g_autoptr(Store) store = store_new(path);
    return open_patiently(store, path, error) ? g_steal_pointer(&store) : NULL;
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
    if (!connect_to(store, ":memory:", SQLITE_OPEN_READWRITE) || !schema_migrate(store->database))
        g_error("no memory for a database: %s", sqlite3_errmsg(store->database));
    return store;
}

/* The copy is migrated to the latest version, which the source may not be. */
static Store *copy_to_memory(Store *source)
{
    g_autoptr(Store) copy = store_new(source->path);
    if (!connect_to(copy, ":memory:", SQLITE_OPEN_READWRITE))
        return NULL;
    sqlite3_backup *backup = sqlite3_backup_init(copy->database, "main", source->database, "main");
    gboolean copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    return copied && schema_migrate(copy->database) ? g_steal_pointer(&copy) : NULL;
}

Store *store_open_copy(const char *path)
{
    int version;
    g_autoptr(Store) source = open_source(path, &version, NULL);
    Store *copy = source ? copy_to_memory(source) : NULL;
    return copy ? copy : store_open_in_memory();
}

/* All that was written to the copy is in the backlog, or will be saved again by its owner. */
static gboolean move_in(Store *store)
{
    /* A statement in progress could not outlive the copy. */
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(store->database, each));)
        if (sqlite3_stmt_busy(each))
            return FALSE;

    g_autoptr(Store) opened = store_new(store->file);
    g_autofree char *folder = g_path_get_dirname(store->file);
    g_mkdir_with_parents(folder, S_IRWXU);
    opened->patience = 0;
    if (!open_file(opened, store->file, NULL))
        return FALSE;
    g_hash_table_remove_all(store->statements);
    g_hash_table_remove_all(opened->statements);
    sqlite3_close(store->database);
    store->database = g_steal_pointer(&opened->database);
    store->flusher = g_steal_pointer(&opened->flusher);
    store->kind = STORE_ITSELF;
    store->rated_is_watched = FALSE;
    return TRUE;
}

static gboolean lacks_room_for_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, S_IRWXU) != 0 && (errno == ENOSPC || errno == EDQUOT);
}

Store *store_open_anyway(const char *path, GError **error)
{
    g_autoptr(Store) tried = store_new(path);
    if (lacks_room_for_folder(path)) {
        refuse(tried, _("the disk is full"), error);
        tried->kind = STORE_WAITING;
    } else if (open_patiently(tried, path, error)) {
        return g_steal_pointer(&tried);
    }

    Store *copy = store_open_copy(path);
    g_free(copy->path);
    copy->path = g_steal_pointer(&tried->path);
    copy->cause = g_steal_pointer(&tried->cause);
    copy->kind = tried->kind;
    copy->troubled = copy->kind == STORE_WAITING;
    copy->file = g_strdup(path);
    copy->move_in = move_in;
    return copy;
}

gboolean store_is_stranded(const Store *store)
{
    return store->kind == STORE_STRANDED;
}

Store *store_open_read_only(const char *path, GError **error)
{
    int version;
    g_autoptr(Store) source = open_source(path, &version, error);
    if (!source || version == schema_latest())
        return g_steal_pointer(&source);

    Store *copy = copy_to_memory(source);
    if (!copy)
        refuse(source, _("it is damaged"), error);
    return copy;
}
