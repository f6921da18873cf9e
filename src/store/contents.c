#include "src/store/contents.h"

#include "src/common/key.h"
#include "src/store/sql/query.h"

StoreContents store_contents(Store *store)
{
    g_auto(Query) query = query_start(
        store,
        "SELECT (SELECT count(*) FROM library WHERE deleted = 0) +"
        "       (SELECT count(*) FROM games WHERE match NOT IN (SELECT hash FROM library)),"
        "  (SELECT count(DISTINCT player) FROM chat), (SELECT count(*) FROM tournaments)",
        "");
    if (!query_next(&query))
        return (StoreContents){0};
    return (StoreContents){(guint)query_number(&query, 0), (guint)query_number(&query, 1),
                           (guint)query_number(&query, 2)};
}

GArray *store_conversation_keys(Store *store)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));
    g_auto(Query) query =
        query_start(store, "SELECT player FROM chat GROUP BY player ORDER BY max(id) DESC", "");
    while (query_next(&query)) {
        Key key;
        query_key(&query, 0, &key);
        g_array_append_val(keys, key);
    }
    return keys;
}

GPtrArray *store_rivals(Store *store)
{
    GPtrArray *rivals = g_ptr_array_new_with_free_func(g_free);
    g_auto(Query) query = query_start(store, "SELECT DISTINCT rival FROM rivals", "");
    while (query_next(&query))
        g_ptr_array_add(rivals, g_strdup(query_text(&query, 0)));
    return rivals;
}
