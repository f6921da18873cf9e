#include "src/store/reviews.h"

#include "src/store/query.h"

gboolean store_save_review(Store *store, const Hash *game, const char *text)
{
    return query_run(store, "INSERT OR REPLACE INTO reviews (game, review) VALUES (?, ?)", "kt",
                     game, text);
}

char *store_find_review(Store *store, const Hash *game)
{
    g_auto(Query) query =
        query_start(store, "SELECT review FROM reviews WHERE game = ?", "k", game);
    return query_next(&query) ? g_strdup(query_text(&query, 0)) : NULL;
}
