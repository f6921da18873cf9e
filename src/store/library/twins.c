/* Finds the library's copy of a game. */
#include "src/store/library/twins.h"

#include "src/common/time.h"
#include "src/store/library/keys.h"
#include "src/store/library/listing.h"
#include "src/store/sql/query.h"

/* A copy that says just the same is found by its id. So many are compared with one that does not,
 * or engines that repeat a game 100,000 times would make an import crawl. */
#define MOST_COMPARED "200"

#define CANDIDATES                                                                                 \
    "SELECT id, opponent IS NOT NULL, deleted, black, white, event, round, day, winner "           \
    "FROM library WHERE line = ?1"

enum { GAMES_INDEXED_AT_ONCE = 1000, NOT_DELETED_SCORE = 100 };

static Twin read_twin(const Query *query)
{
    return (Twin){query_number(query, 0), query_number(query, 1) != 0, query_number(query, 2) != 0};
}

Twin twin_with_id(Store *store, const Hash *id)
{
    g_auto(Query) query = query_start(
        store,
        "SELECT id, opponent IS NOT NULL, deleted FROM library WHERE hash = ? AND deleted >= 0",
        "k", id);
    return query_next(&query) ? read_twin(&query) : (Twin){0};
}

/* All is known of a game that was played here, so a copy must name its players, and can add no
 * result. */
static gboolean fits_played(const GameKeys *played, const GameKeys *keys)
{
    return *keys->names[COLOUR_BLACK] && *keys->names[COLOUR_WHITE] &&
           (keys->winner == WINNER_NONE || keys->winner == played->winner);
}

static int agreement(const Query *query, const GameKeys *keys)
{
    GameKeys stored = {
        .names = {(char *)query_text(query, 3), (char *)query_text(query, 4)},
        .event = (char *)query_text(query, 5),
        .round = (char *)query_text(query, 6),
        .day = (int)query_number(query, 7),
        .winner = (Winner)query_number(query, 8),
    };
    return read_twin(query).played && !fits_played(&stored, keys) ? 0
                                                                  : keys_agreement(&stored, keys);
}

typedef struct {
    Twin twin;
    int score;
} Best;

/* It clears the query. */
static void compare_all(Query query, const GameKeys *keys, Best *best)
{
    while (query_next(&query)) {
        Twin twin = read_twin(&query);
        int score = agreement(&query, keys);
        score += score && !twin.deleted ? NOT_DELETED_SCORE : 0;
        if (score > best->score)
            *best = (Best){twin, score};
    }
    query_clear(&query);
}

static Query with_black(Store *store, gint64 line, const char *black)
{
    return query_start(store, CANDIDATES " AND black = ?2 LIMIT " MOST_COMPARED, "lt", line, black);
}

Twin twin_find(Store *store, const GameKeys *keys, const Hash *id)
{
    Best best = {twin_with_id(store, id)};
    if (best.twin.row && !best.twin.deleted)
        return best.twin;
    best.score = best.twin.row ? NOT_DELETED_SCORE : 0;
    if (*keys->names[COLOUR_BLACK]) {
        compare_all(with_black(store, keys->line, keys->names[COLOUR_BLACK]), keys, &best);
        compare_all(with_black(store, keys->line, ""), keys, &best);
    } else {
        compare_all(query_start(store, CANDIDATES " LIMIT " MOST_COMPARED, "l", keys->line), keys,
                    &best);
    }
    return best.twin;
}

static gboolean index_game(Store *store, gint64 row)
{
    g_autoptr(LibraryGame) game = store_library_summary(store, row);
    if (!game)
        return query_run(store, "UPDATE library SET line = 0 WHERE id = ?", "l", row);
    g_auto(GameKeys) keys = keys_of(game->saved);
    return listing_set_keys(store, row, &keys);
}

gboolean store_index_some(Store *store)
{
    g_autoptr(GArray) rows = query_numbers(query_start(
        store, "SELECT id FROM library WHERE line IS NULL LIMIT ?", "i", GAMES_INDEXED_AT_ONCE));
    if (rows->len == 0)
        return FALSE;
    gboolean written = query_begin(store);
    Milliseconds end = time_now() + LOCK_MILLISECONDS;
    for (guint i = 0; written && i < rows->len && (i == 0 || time_now() < end); i++)
        written = index_game(store, g_array_index(rows, gint64, i));
    return query_commit(store, written);
}

gboolean store_is_indexed(Store *store)
{
    g_auto(Query) query = query_start(store, "SELECT 1 FROM library WHERE line IS NULL", "");
    return !query_next(&query);
}
