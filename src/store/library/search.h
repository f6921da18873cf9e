/* The SQL functions that searches, and the indexes behind them, call. */
#pragma once

#include <sqlite3.h>

/* For every connection, once it is open. */
void search_add_functions(sqlite3 *database);
