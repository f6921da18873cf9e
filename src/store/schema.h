/* The tables, as a list of migrations. A database's user_version is how many it has had. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

int schema_latest(void);

/* Applies the migrations that the database lacks, in one transaction. After a failure, close it. */
gboolean schema_migrate(sqlite3 *database);

/* The same, as far as an earlier version. */
gboolean schema_build(sqlite3 *database, int wanted);
