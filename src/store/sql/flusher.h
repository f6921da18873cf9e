/* Brings what SQLite has committed to its write-ahead log onto the disk, a moment later and on
 * another thread. SQLite would either wait for the disk at every move, or leave it to a checkpoint,
 * which may be days away. */
#pragma once

#include <sqlite3.h>

typedef struct Flusher Flusher;

Flusher *flusher_new(sqlite3 *database);

/* Waits for what is due. Call it before the database is closed. */
void flusher_free(Flusher *flusher);
