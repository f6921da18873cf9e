#include "src/store/ratings.h"

#include "src/match/header.h"
#include "src/store/sql/query.h"
#include "src/store/sql/store-private.h"

enum { ROWS_AT_ONCE = 1000 };

#define IS_RATED(game)                                                                             \
    game ".final AND " game ".result IN ('win', 'loss', 'draw') AND " game                         \
         ".opponent NOT IN (SELECT key FROM rivals)"

static gboolean read_tournaments(Store *store, RatedCursor *cursor, RatedVisitor visit,
                                 gpointer data)
{
    Hash after = cursor->match;
    g_auto(Query) query = query_start(store,
                                      "SELECT match, game, date, black, white, winner "
                                      "FROM tournament_results WHERE match > ? "
                                      "ORDER BY match LIMIT ?",
                                      "ki", &after, ROWS_AT_ONCE);
    int rows = 0;
    for (; query_next(&query); rows++) {
        gint64 winner = query_number(&query, 5);
        RatedResult result = {.game = game_find(query_text(&query, 1)),
                              .date = query_number(&query, 2),
                              .winner = (Winner)winner};
        query_key(&query, 0, &cursor->match);
        query_key(&query, 3, &result.keys[0]);
        query_key(&query, 4, &result.keys[1]);
        if (winner >= 0 && winner <= WINNER_DRAW)
            visit(&result, data);
    }
    return rows == ROWS_AT_ONCE && memcmp(&cursor->match, &after, sizeof after) > 0;
}

/* Returns whether it is rated. The library spares us the header, unless the game is one of an old
 * profile that it has yet to list, or has a guest. */
static gboolean read_terms(const Query *query, RatedResult *result)
{
    g_autoptr(GBytes) bytes = query_bytes(query, 7);
    Reader format = reader_of(bytes);
    if (*query_text(query, 5) && reader_get_number(&format, 1) != HEADER_FORMAT_GUESTS) {
        result->game = game_find(query_text(query, 5));
        result->date = query_number(query, 6);
        return TRUE;
    }
    Header header;
    if (!header_decode(bytes, &header, NULL))
        return FALSE;
    result->game = header.terms.game;
    result->date = header.date;
    return header_is_rated(&header);
}

#define COUNTS_HERE                                                                                \
    "NOT ifnull(deleted, 0) AND match NOT IN (SELECT match FROM tournament_results) "              \
    "AND " IS_RATED("games")

static gboolean read_own(Store *store, RatedCursor *cursor, RatedVisitor visit, gpointer data)
{
    g_auto(Query) query = query_start(
        store,
        "SELECT games.id, " COUNTS_HERE ", player, games.opponent, "
        "CASE result WHEN 'win' THEN 0 WHEN 'loss' THEN 1 ELSE 2 END, game, date, header "
        "FROM games LEFT JOIN library ON hash = match WHERE games.id > ? ORDER BY games.id LIMIT ?",
        "li", cursor->game, ROWS_AT_ONCE);
    int rows = 0;
    for (; query_next(&query); rows++) {
        cursor->game = query_number(&query, 0);
        if (!query_number(&query, 1))
            continue;
        RatedResult result = {.winner = (Winner)query_number(&query, 4)};
        query_key(&query, 2, &result.keys[0]);
        query_key(&query, 3, &result.keys[1]);
        if (read_terms(&query, &result))
            visit(&result, data);
    }
    return rows == ROWS_AT_ONCE;
}

gboolean store_read_rated(Store *store, RatedCursor *cursor, RatedVisitor visit, gpointer data)
{
    if (!cursor->past_tournaments && read_tournaments(store, cursor, visit, data))
        return TRUE;
    cursor->past_tournaments = TRUE;
    return read_own(store, cursor, visit, data);
}

/* Untranslated: SQL. */
#define COUNT "BEGIN UPDATE rated SET changes = changes + 1; END"
#define COUNT_ON(name, event) "CREATE TEMP TRIGGER " name " AFTER " event " " COUNT

/* Temporary, so that nothing is written to the file. Every move is a commit, so the count of
 * commits would not do. */
static void watch_rated(Store *store)
{
    /* Untranslated: SQL. */
    static const char *const steps[] = {
        "CREATE TEMP TABLE rated AS SELECT 0 AS changes",
        COUNT_ON("game_added", "INSERT ON games WHEN " IS_RATED("new")),
        COUNT_ON("game_ended", "UPDATE ON games WHEN (old.final <> new.final OR "
                               "old.result IS NOT new.result) AND "
                               "(" IS_RATED("new") " OR " IS_RATED("old") ")"),
        COUNT_ON("game_binned", "UPDATE OF deleted ON library WHEN old.opponent IS NOT NULL"),
        COUNT_ON("result_added", "INSERT ON tournament_results"),
        COUNT_ON("result_changed", "UPDATE ON tournament_results"),
        COUNT_ON("result_removed", "DELETE ON tournament_results"),
    };
    query_end_batch(store);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        query_run(store, steps[i], "");
}

static gint64 number_of(Store *store, const char *sql)
{
    g_auto(Query) query = query_start(store, sql, "");
    return query_next(&query) ? query_number(&query, 0) : 0;
}

/* The second term tells of another program's writes. */
gint64 store_rated_revision(Store *store)
{
    if (!store->rated_is_watched)
        watch_rated(store);
    store->rated_is_watched = TRUE;
    return number_of(store, "SELECT changes FROM rated") + number_of(store, "PRAGMA data_version");
}
