#include "src/store/backup.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/store/library/search.h"
#include "src/store/schema.h"
#include "src/store/sql/query.h"
#include "src/store/sql/store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sodium.h>
#include <unistd.h>

#define APPLICATION_ID 1349676146 /* "Prlr" */
#define BACKUP_TABLE "CREATE TABLE backup (secret BLOB NOT NULL, settings TEXT NOT NULL)"

/* Nobody else opens a copy that is being made, and one that fails is thrown away. */
#define SCRATCH                                                                                    \
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = 0;"

enum { PRIVATE_FILE = 0600 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

static gboolean run(sqlite3 *database, const char *sql)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* NULL unless the query gives a row. */
static sqlite3_stmt *first_row(sqlite3 *database, const char *sql)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    return statement && sqlite3_step(statement) == SQLITE_ROW ? g_steal_pointer(&statement) : NULL;
}

/* Whatever is written in the file, none of it is run. */
static sqlite3 *open_guarded(const char *path, const char *parameters, int flags)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *escaped = g_uri_escape_string(whole, "/", FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, parameters, NULL);
    sqlite3 *database;
    sqlite3_open_v2(uri, &database, flags | SQLITE_OPEN_URI, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    run(database, "PRAGMA cell_size_check = ON");
    return database;
}

/* The copy would take the source's write-ahead mode, and with it two more files. */
static gboolean copy_database(sqlite3 *from, sqlite3 *to)
{
    sqlite3_backup *backup =
        run(to, SCRATCH) ? sqlite3_backup_init(to, "main", from, "main") : NULL;
    gboolean copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    return sqlite3_backup_finish(backup) == SQLITE_OK && copied &&
           run(to, "SELECT count(*) FROM sqlite_master; " SCRATCH);
}

static gboolean is_intact(sqlite3 *database)
{
    g_autoptr(sqlite3_stmt) verdict = first_row(database, "PRAGMA integrity_check(1)");
    return verdict && g_strcmp0((const char *)sqlite3_column_text(verdict, 0), "ok") == 0;
}

/* Of the first `size` bytes. SQLite's own check would not notice a changed move or message. */
static gboolean checksum(int file, off_t size, Hash *sum)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof sum->bytes);
    guint8 chunk[1 << 16];
    for (off_t done = 0; done < size;) {
        ssize_t got = pread(file, chunk, (size_t)MIN((off_t)sizeof chunk, size - done), done);
        if (got <= 0)
            return FALSE;
        crypto_generichash_update(&state, chunk, (size_t)got);
        done += got;
    }
    return crypto_generichash_final(&state, sum->bytes, sizeof sum->bytes) == 0;
}

static gboolean add_player(sqlite3 *copy, const Hash *secret, const char *settings)
{
    g_autoptr(sqlite3_stmt) insert = NULL;
    return run(copy, BACKUP_TABLE "; PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID)) &&
           sqlite3_prepare_v2(copy, "INSERT INTO backup VALUES (?, ?)", -1, &insert, NULL) ==
               SQLITE_OK &&
           sqlite3_bind_blob(insert, 1, secret, sizeof *secret, SQLITE_STATIC) == SQLITE_OK &&
           sqlite3_bind_text(insert, 2, settings, -1, SQLITE_STATIC) == SQLITE_OK &&
           sqlite3_step(insert) == SQLITE_DONE;
}

/* This and the others that return text give NULL, or a clause that says what went wrong. */
static char *fill(Store *store, const Hash *secret, const char *settings, const char *path)
{
    g_autoptr(sqlite3) copy = open_guarded(path, "", SQLITE_OPEN_READWRITE);
    search_add_functions(copy);
    query_end_batch(store);
    if (!copy_database(store->database, copy) || !add_player(copy, secret, settings))
        return g_strdup(query_cause(copy));
    return is_intact(copy) ? NULL : g_strdup(_("the profile’s database is damaged"));
}

static gboolean seal(int file)
{
    off_t size = lseek(file, 0, SEEK_END);
    Hash sum;
    errno = ENOSPC; /* a short write sets none */
    return size >= 0 && checksum(file, size, &sum) && write(file, &sum, sizeof sum) == sizeof sum &&
           fsync(file) == 0;
}

static void sync_folder_of(const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static char *write_file(Store *store, const Hash *secret, const char *settings, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_strdup(_("it is not an ordinary file"));
    g_autofree char *partial = g_strconcat(path, ".XXXXXX", NULL);
    int file = g_mkstemp_full(partial, O_RDWR | O_CLOEXEC, PRIVATE_FILE);
    if (file < 0)
        return g_strdup(g_strerror(errno));

    char *cause = fill(store, secret, settings, partial);
    if (!cause && (!seal(file) || g_rename(partial, path) != 0))
        cause = g_strdup(g_strerror(errno));
    close(file);
    if (cause)
        g_unlink(partial);
    else
        sync_folder_of(path);
    return cause;
}

gboolean backup_write(Store *store, const Hash *secret, const char *settings, const char *path,
                      GError **error)
{
    g_autofree char *cause = write_file(store, secret, settings, path);
    g_autofree char *shown = g_filename_display_name(path);
    return !cause || fail(error, _("Cannot save the backup %s: %s."), shown, cause);
}

static char *damaged(void)
{
    return g_strdup(_("it is damaged or incomplete"));
}

static gboolean has_right_checksum(int file, off_t size)
{
    Hash stated, sum;
    size -= (off_t)sizeof stated;
    return size > 0 && pread(file, &stated, sizeof stated, size) == sizeof stated &&
           checksum(file, size, &sum) && hash_equal(&sum, &stated);
}

/* SQLite's header is read by hand, so that SQLite sees no file that is not a whole backup. */
static char *check_file(int file, int *version)
{
    enum { USER_VERSION_WORD = 15, APPLICATION_ID_WORD = 17, HEADER_WORDS };
    static const char magic[] = "SQLite format 3";
    struct stat status;
    guint32 header[HEADER_WORDS];
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return g_strdup(_("it is not an ordinary file"));
    if (pread(file, header, sizeof header, 0) != sizeof header ||
        memcmp(header, magic, sizeof magic) != 0 ||
        GUINT32_FROM_BE(header[APPLICATION_ID_WORD]) != APPLICATION_ID)
        return g_strdup(_("it is not a backup of a Parlour profile"));

    *version = (int)GUINT32_FROM_BE(header[USER_VERSION_WORD]);
    if (*version > schema_latest())
        return g_strdup(_("it was written by a newer release of Parlour"));
    return *version > 0 && has_right_checksum(file, status.st_size) ? NULL : damaged();
}

static gboolean same_text(sqlite3_stmt *one, sqlite3_stmt *other)
{
    int size = sqlite3_column_bytes(one, 0);
    return size == sqlite3_column_bytes(other, 0) &&
           memcmp(sqlite3_column_text(one, 0), sqlite3_column_text(other, 0), (size_t)size) == 0;
}

/* A trigger, a view or an altered table would go on working inside the loaded profile. */
static gboolean has_our_tables(sqlite3 *source, int version)
{
    static const char sql[] =
        "SELECT quote(type) || quote(name) || quote(tbl_name) || quote(sql)"
        " FROM sqlite_master WHERE name NOT IN ('sqlite_stat1', 'sqlite_stat4')"
        " ORDER BY name, type";
    g_autoptr(sqlite3) model = NULL;
    if (sqlite3_open(":memory:", &model) != SQLITE_OK)
        return FALSE;
    search_add_functions(model);
    if (!schema_build(model, version) || !run(model, BACKUP_TABLE))
        return FALSE;

    g_autoptr(sqlite3_stmt) ours = first_row(model, sql), theirs = first_row(source, sql);
    int step = ours && theirs ? SQLITE_ROW : SQLITE_ERROR;
    while (step == SQLITE_ROW) {
        if (!same_text(ours, theirs))
            return FALSE;
        step = sqlite3_step(ours);
        if (sqlite3_step(theirs) != step)
            return FALSE;
    }
    return step == SQLITE_DONE;
}

static char *read_player(sqlite3 *copy, Hash *secret)
{
    g_autoptr(sqlite3_stmt) row = first_row(copy, "SELECT secret, settings FROM backup");
    if (!row || sqlite3_column_bytes(row, 0) != sizeof *secret ||
        sqlite3_column_bytes(row, 1) > MAX_SETTINGS_FILE)
        return NULL;
    memcpy(secret, sqlite3_column_blob(row, 0), sizeof *secret);
    return g_strdup((const char *)sqlite3_column_text(row, 1));
}

/* The checks are made on the copy, which nobody else can change afterwards. */
static char *unpack(const char *path, int version, const char *database, Hash *secret,
                    char **settings)
{
    g_autoptr(sqlite3) source = open_guarded(path, "?immutable=1", SQLITE_OPEN_READONLY);
    g_autoptr(sqlite3) copy =
        open_guarded(database, "", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    if (!copy_database(source, copy))
        return g_strdup(query_cause(copy));
    if (!has_our_tables(copy, version))
        return g_strdup(_("its tables are not those that Parlour makes"));
    search_add_functions(copy);
    *settings = is_intact(copy) ? read_player(copy, secret) : NULL;
    if (!*settings)
        return damaged();
    return run(copy, "PRAGMA secure_delete = ON; DROP TABLE backup; PRAGMA application_id = 0")
               ? NULL
               : g_strdup(query_cause(copy));
}

char *backup_unpack(const char *path, const char *database, Hash *secret, GError **error)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), version = 0;
    g_autofree char *cause = file < 0 ? g_strdup(g_strerror(errno)) : check_file(file, &version);
    g_autofree char *settings = NULL, *shown = g_filename_display_name(path);
    if (file >= 0)
        close(file);
    if (!cause)
        cause = unpack(path, version, database, secret, &settings);
    if (cause)
        return fail_null(error, _("Cannot load the backup %s: %s."), shown, cause);
    return g_steal_pointer(&settings);
}
