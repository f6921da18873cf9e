#include "src/store/sql/flusher.h"

#include "src/common/process/worker.h"

#include <fcntl.h>
#include <unistd.h>

enum { FLUSH_DELAY_MS = 250, CHECKPOINT_PAGES = 1000 };

struct Flusher {
    sqlite3 *database;
    char *log;
    Worker *worker; /* the latest; NULL until the first commit */
    GMutex mutex;
    GCond ended;
    gboolean due, working, ending;
};

/* SQLite keeps its locks on other files, so closing this one cannot drop them. */
static void flush(const char *log)
{
    int file = open(log, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        fdatasync(file);
        close(file);
    }
}

static void flush_while_due(gpointer data)
{
    Flusher *flusher = data;
    g_mutex_lock(&flusher->mutex);
    while (flusher->due) {
        gint64 deadline = g_get_monotonic_time() + FLUSH_DELAY_MS * G_TIME_SPAN_MILLISECOND;
        while (!flusher->ending && g_cond_wait_until(&flusher->ended, &flusher->mutex, deadline))
            ;
        flusher->due = FALSE;
        g_mutex_unlock(&flusher->mutex);
        flush(flusher->log);
        g_mutex_lock(&flusher->mutex);
    }
    flusher->working = FALSE;
    g_mutex_unlock(&flusher->mutex);
}

static void flush_soon(Flusher *flusher)
{
    g_mutex_lock(&flusher->mutex);
    gboolean was_working = flusher->working;
    flusher->due = flusher->working = TRUE;
    g_mutex_unlock(&flusher->mutex);
    if (was_working)
        return;
    g_clear_pointer(&flusher->worker, worker_finish);
    flusher->worker = worker_start(flush_while_due, flusher);
}

/* This hook takes the place of SQLite's own, which makes the checkpoints. */
static int on_commit(void *data, sqlite3 *database, const char *name, int pages)
{
    flush_soon(data);
    if (pages >= CHECKPOINT_PAGES)
        sqlite3_wal_checkpoint(database, name);
    return SQLITE_OK;
}

Flusher *flusher_new(sqlite3 *database)
{
    Flusher *flusher = g_new0(Flusher, 1);
    flusher->database = database;
    flusher->log = g_strdup(sqlite3_filename_wal(sqlite3_db_filename(database, "main")));
    g_mutex_init(&flusher->mutex);
    g_cond_init(&flusher->ended);
    sqlite3_wal_hook(database, on_commit, flusher);
    return flusher;
}

void flusher_free(Flusher *flusher)
{
    sqlite3_wal_hook(flusher->database, NULL, NULL);
    g_mutex_lock(&flusher->mutex);
    flusher->ending = TRUE;
    g_cond_signal(&flusher->ended);
    g_mutex_unlock(&flusher->mutex);
    g_clear_pointer(&flusher->worker, worker_finish);
    g_cond_clear(&flusher->ended);
    g_mutex_clear(&flusher->mutex);
    g_free(flusher->log);
    g_free(flusher);
}
