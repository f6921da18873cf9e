#include "src/store/sql/flusher.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

enum { FLUSH_DELAY_MS = 250, CHECKPOINT_PAGES = 1000 };

struct Flusher {
    sqlite3 *database;
    char *log;
    GThread *thread; /* NULL until the first commit */
    GMutex mutex;
    GCond woken;
    gboolean due, ending;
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

static gpointer run(gpointer data)
{
    Flusher *flusher = data;
    g_mutex_lock(&flusher->mutex);
    while (flusher->due || !flusher->ending) {
        if (!flusher->due) {
            g_cond_wait(&flusher->woken, &flusher->mutex);
            continue;
        }
        gint64 deadline = g_get_monotonic_time() + FLUSH_DELAY_MS * G_TIME_SPAN_MILLISECOND;
        while (!flusher->ending && g_cond_wait_until(&flusher->woken, &flusher->mutex, deadline))
            ;
        flusher->due = FALSE;
        g_mutex_unlock(&flusher->mutex);
        flush(flusher->log);
        g_mutex_lock(&flusher->mutex);
    }
    g_mutex_unlock(&flusher->mutex);
    return NULL;
}

static void raise_flag(Flusher *flusher, gboolean *flag)
{
    g_mutex_lock(&flusher->mutex);
    if (!*flag)
        g_cond_signal(&flusher->woken);
    *flag = TRUE;
    g_mutex_unlock(&flusher->mutex);
}

/* This hook takes the place of SQLite's own, which makes the checkpoints. */
static int on_commit(void *data, sqlite3 *database, const char *name, int pages)
{
    Flusher *flusher = data;
    raise_flag(flusher, &flusher->due);
    if (!flusher->thread)
        flusher->thread = g_thread_new("flusher", run, flusher);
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
    g_cond_init(&flusher->woken);
    sqlite3_wal_hook(database, on_commit, flusher);
    return flusher;
}

void flusher_free(Flusher *flusher)
{
    sqlite3_wal_hook(flusher->database, NULL, NULL);
    raise_flag(flusher, &flusher->ending);
    if (flusher->thread)
        g_thread_join(flusher->thread);
    g_cond_clear(&flusher->woken);
    g_mutex_clear(&flusher->mutex);
    g_free(flusher->log);
    g_free(flusher);
}
