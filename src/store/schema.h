/* The tables, as a list of migrations. A database's user_version is how many it has had. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

int schema_latest(void);

/* Applies the migrations after `version`, each in a transaction. */
gboolean schema_migrate(sqlite3 *database, int version);
