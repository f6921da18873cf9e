#include "src/store/reviews.h"

#include "src/store/sql/query.h"

gboolean store_save_review(Store *store, const Hash *game, const char *text)
{
    gboolean kept = query_keep(store, "INSERT OR REPLACE INTO reviews (game, review) VALUES (?, ?)",
                               "kt", game, text);
    query_end_batch(store);
    return kept && !query_has_backlog(store);
}

char *store_find_review(Store *store, const Hash *game)
{
    g_auto(Query) query =
        query_start(store, "SELECT review FROM reviews WHERE game = ?", "k", game);
    return query_next(&query) ? g_strdup(query_text(&query, 0)) : NULL;
}

GArray *store_unreviewable_games(Store *store)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(Hash));
    g_auto(Query) query = query_start(store,
                                      "SELECT match FROM games WHERE final = 0 AND result IS NULL"
                                      " AND opponent NOT IN (SELECT key FROM rivals)",
                                      "");
    while (query_next(&query)) {
        Hash id;
        query_key(&query, 0, &id);
        g_array_append_val(ids, id);
    }
    return ids;
}
