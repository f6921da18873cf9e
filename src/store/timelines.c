#include "src/store/timelines.h"

#include "src/store/query.h"

#define OF_MATCH "game = (SELECT id FROM games WHERE match = ?)"

gboolean store_save_timeline(Store *store, const Hash *match, GBytes *bytes, gboolean attended)
{
    return query_run(store,
                     "INSERT OR REPLACE INTO timelines (game, attended, bytes) "
                     "SELECT id, ?, ? FROM games WHERE match = ?",
                     "ibk", attended, bytes, match);
}

void store_drop_timeline(Store *store, const Hash *match)
{
    query_run(store, "DELETE FROM timelines WHERE " OF_MATCH, "k", match);
}

GBytes *store_timeline(Store *store, const Hash *match)
{
    g_auto(Query) query =
        query_start(store, "SELECT bytes FROM timelines WHERE " OF_MATCH, "k", match);
    return query_next(&query) ? query_bytes(&query, 0) : NULL;
}

gboolean store_is_attended(Store *store, const Hash *match)
{
    g_auto(Query) query =
        query_start(store, "SELECT 1 FROM timelines WHERE attended AND " OF_MATCH, "k", match);
    return query_next(&query);
}
