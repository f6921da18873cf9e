/* Deleting games, restoring them, and erasing them in the end. */
#include "src/store/library/bin.h"

#include "src/common/time.h"
#include "src/store/library.h"
#include "src/store/sql/query.h"

#define EXPIRED "deleted IN (SELECT deleted FROM deletions WHERE age >= ?1)"
#define HOUR (G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND)
#define DAY (24 * HOUR)

/* Only the date can tell how long the computer was off, and it may be wrong. */
#define MOST_TIME_OFF (2 * DAY)

static Deletion now(void)
{
    return g_get_real_time() / G_TIME_SPAN_MILLISECOND;
}

static Deletion latest_deletion(Store *store)
{
    g_auto(Query) query = query_start(store, "SELECT max(deleted) FROM library", "");
    return query_next(&query) ? query_number(&query, 0) : 0;
}

static gboolean start_clock(Store *store, Deletion deletion)
{
    Instant instant = instant_now();
    return query_run(store, "INSERT OR REPLACE INTO deletions VALUES (?, 0, ?, ?, ?)", "llll",
                     deletion, instant.boot, instant.time, now());
}

static gboolean mark(Store *store, const GArray *rows, Deletion deletion)
{
    gboolean written = query_begin(store) && (!deletion || start_clock(store, deletion));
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
    return query_numbers(query_start(store, "SELECT id FROM library WHERE deleted = ?1 AND ?1 > 0",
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

/* Those of a release that kept no clock, or that an undone import has brought back. */
#define UNCLOCKED                                                                                  \
    "FROM library WHERE deleted > 0 AND deleted NOT IN (SELECT deleted FROM deletions)"

static gboolean clocks_are_behind(Store *store, Instant instant)
{
    g_auto(Query) query =
        query_start(store,
                    "SELECT 1 FROM deletions WHERE boot != ?1 OR time < ?2 OR age >= ?3 UNION ALL "
                    "SELECT 1 " UNCLOCKED,
                    "lll", instant.boot, instant.time - HOUR, DAYS_UNTIL_ERASED * DAY);
    return query_next(&query);
}

static gboolean advance_clocks(Store *store, Instant instant)
{
    return query_run(store,
                     "DELETE FROM deletions WHERE NOT EXISTS "
                     "(SELECT 1 FROM library WHERE library.deleted = deletions.deleted)",
                     "") &&
           query_run(store,
                     "UPDATE deletions SET boot = ?1, time = ?2, date = ?3, age = age + CASE boot "
                     "WHEN ?1 THEN max(?2 - time, 0) ELSE max(min(?3 - date, ?4), ?2) END",
                     "llll", instant.boot, instant.time, now(), MOST_TIME_OFF) &&
           query_run(store, "INSERT INTO deletions SELECT DISTINCT deleted, 0, ?, ?, ? " UNCLOCKED,
                     "lll", instant.boot, instant.time, now());
}

/* Of a played game, only the id is left. */
void bin_erase_old(Store *store)
{
    static const char *const steps[] = {
        "DELETE FROM import_changes WHERE game IN (SELECT id FROM library WHERE " EXPIRED ")",
        "DELETE FROM library_texts WHERE id IN (SELECT id FROM library WHERE " EXPIRED ")",
        "DELETE FROM library WHERE opponent IS NULL AND " EXPIRED,
        "DELETE FROM games WHERE match IN (SELECT hash FROM library WHERE " EXPIRED ")",
        ("UPDATE library SET deleted = -1, line = 0, date = 0, game = '', black = '', white = '', "
         "event = '', round = '', day = 0, winner = 3, own = 2, opponent = NULL WHERE " EXPIRED),
        "DELETE FROM deletions WHERE age >= ?1",
    };
    Instant instant = instant_now();
    if (!clocks_are_behind(store, instant))
        return;
    gboolean written = query_begin(store) && advance_clocks(store, instant);
    for (gsize i = 0; written && i < G_N_ELEMENTS(steps); i++)
        written = query_run(store, steps[i], "l", DAYS_UNTIL_ERASED * DAY);
    query_commit(store, written);
}
