#include "src/store/rivals.h"

#include "src/store/sql/query.h"

void store_add_rival(Store *store, const Key *key, const char *rival)
{
    query_keep(store, "INSERT OR IGNORE INTO rivals (key, rival) VALUES (?, ?)", "kt", key, rival);
    query_end_batch(store);
}

char *store_find_rival(Store *store, const Key *key)
{
    g_auto(Query) query = query_start(store, "SELECT rival FROM rivals WHERE key = ?", "k", key);
    return query_next(&query) ? g_strdup(query_text(&query, 0)) : NULL;
}
