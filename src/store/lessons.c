#include "src/store/lessons.h"

#include "src/common/limits.h"
#include "src/store/sql/query.h"

void store_add_lesson(Store *store, const Hash *position, int point)
{
    query_keep(store, "INSERT OR REPLACE INTO lessons (position, point) VALUES (?, ?)", "ki",
               position, point);
    query_keep(store, "DELETE FROM lessons WHERE id <= (SELECT max(id) FROM lessons) - ?", "i",
               MAX_LESSONS);
}

GArray *store_lessons(Store *store, const Hash *position)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(Query) query =
        query_start(store, "SELECT point FROM lessons WHERE position = ?", "k", position);
    while (query_next(&query)) {
        int point = (int)query_number(&query, 0);
        g_array_append_val(points, point);
    }
    return points;
}
