/* Deleting games, restoring them, and erasing them in the end. */
#include "src/store/library-private.h"

#define EXPIRED "deleted BETWEEN 1 AND ?1"

static Deletion now(void)
{
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

static Deletion latest_deletion(Store *store)
{
    g_auto(Query) query = query_start(store, "SELECT max(deleted) FROM library", "");
    return query_next(&query) ? query_number(&query, 0) : 0;
}

static gboolean mark(Store *store, const GArray *rows, Deletion deletion)
{
    gboolean written = query_begin(store);
    for (guint i = 0; written && i < rows->len; i++)
        written = query_run(store, "UPDATE library SET deleted = ? WHERE id = ? AND deleted >= 0",
                            "ll", deletion, g_array_index(rows, gint64, i));
    return query_commit(store, written);
}

Deletion store_delete(Store *store, const GArray *rows)
{
    Deletion latest = latest_deletion(store), deletion = now();
    if (deletion <= latest && latest < G_MAXINT64)
        deletion = latest + 1;
    return mark(store, rows, deletion) ? deletion : 0;
}

gboolean store_restore(Store *store, const GArray *rows)
{
    return mark(store, rows, 0);
}

GArray *store_deleted_rows(Store *store, Deletion deletion)
{
    return library_rows(query_start(store, "SELECT id FROM library WHERE deleted = ?1 AND ?1 > 0",
                                    "l", deletion ? deletion : latest_deletion(store)));
}

gboolean store_is_deleted(Store *store, const Hash *match)
{
    g_auto(Query) query =
        query_start(store, "SELECT 1 FROM library WHERE hash = ? AND deleted", "k", match);
    return query_next(&query);
}

void store_revive(Store *store, const Hash *match)
{
    if (store_is_deleted(store, match))
        query_run(store, "UPDATE library SET deleted = 0 WHERE hash = ?", "k", match);
}

static gboolean has_expired(Store *store, Deletion limit)
{
    g_auto(Query) query = query_start(store, "SELECT 1 FROM library WHERE " EXPIRED, "l", limit);
    return query_next(&query);
}

/* Of a played game, only the id is left. */
void library_erase_old(Store *store)
{
    static const char *const steps[] = {
        "DELETE FROM library WHERE opponent IS NULL AND " EXPIRED,
        "DELETE FROM games WHERE match IN (SELECT hash FROM library WHERE " EXPIRED ")",
        "DELETE FROM library_texts WHERE id IN (SELECT id FROM library WHERE " EXPIRED ")",
        ("UPDATE library SET deleted = -1, likeness = NULL, date = 0, game = '', black = '', "
         "white = '', winner = 3, own = 2, opponent = NULL WHERE " EXPIRED),
    };
    Deletion limit = now() - DAYS_UNTIL_ERASED * (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND);
    if (!has_expired(store, limit))
        return;
    gboolean written = query_begin(store);
    for (gsize i = 0; written && i < G_N_ELEMENTS(steps); i++)
        written = query_run(store, steps[i], "l", limit);
    query_commit(store, written);
}
