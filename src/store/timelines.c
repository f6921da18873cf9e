#include "src/store/timelines.h"

#include "src/store/sql/query.h"

#define OF_MATCH "game = (SELECT id FROM games WHERE match = ?)"

gboolean store_save_timeline(Store *store, const Hash *match, GBytes *bytes, gboolean attended,
                             const Hash *reach)
{
    return query_run(store,
                     "INSERT OR REPLACE INTO timelines (game, attended, reach, bytes) "
                     "SELECT id, ?, ?, ? FROM games WHERE match = ?",
                     "ikbk", attended, reach, bytes, match);
}

void store_drop_timeline(Store *store, const Hash *match)
{
    query_run(store, "DELETE FROM timelines WHERE " OF_MATCH, "k", match);
}

GBytes *store_timeline(Store *store, const Hash *match, Hash *reach)
{
    g_auto(Query) query =
        query_start(store, "SELECT bytes, reach FROM timelines WHERE " OF_MATCH, "k", match);
    if (!query_next(&query))
        return NULL;
    query_key(&query, 1, reach);
    return query_bytes(&query, 0);
}

gboolean store_is_attended(Store *store, const Hash *match)
{
    g_auto(Query) query =
        query_start(store, "SELECT 1 FROM timelines WHERE attended AND " OF_MATCH, "k", match);
    return query_next(&query);
}
