#include "src/store/games.h"

#include "src/common/text.h"
#include "src/store/library/listing.h"
#include "src/store/sql/query.h"

#define GAME_COLUMNS "match, header, signatures, player, opponent, ply, result, final, updated"

#define NOT_DELETED "NOT EXISTS (SELECT 1 FROM library WHERE hash = match AND deleted)"

static const char *const result_words[] = {NULL, "win", "loss", "draw", "none"};

void stored_game_free(StoredGame *game)
{
    g_bytes_unref(game->header);
    g_bytes_unref(game->signatures);
    g_free(game);
}

static OwnResult read_result(const Query *query, int column)
{
    int result =
        text_find_word(result_words, G_N_ELEMENTS(result_words), query_text(query, column));
    return result < 0 ? RESULT_UNFINISHED : (OwnResult)result;
}

static StoredGame *read_game(const Query *query)
{
    StoredGame *game = g_new(StoredGame, 1);
    query_key(query, 0, &game->match);
    game->header = query_bytes(query, 1);
    game->signatures = query_bytes(query, 2);
    query_key(query, 3, &game->player);
    query_key(query, 4, &game->opponent);
    game->ply = (int)query_number(query, 5);
    game->result = read_result(query, 6);
    game->final = query_number(query, 7) != 0;
    game->updated = MAX(query_number(query, 8), 0);
    return game;
}

static gboolean write_game(Store *store, const StoredGame *game, guint first,
                           const GPtrArray *entries)
{
    if (!query_run(store,
                   "INSERT INTO games (" GAME_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
                   "ON CONFLICT (match) DO UPDATE SET ply = ?6, result = ?7, final = ?8, "
                   "updated = ?9",
                   "kbbkkitil", &game->match, game->header, game->signatures, &game->player,
                   &game->opponent, game->ply, result_words[game->result], game->final,
                   game->updated))
        return FALSE;

    for (guint i = 0; i < entries->len; i++)
        if (!query_run(store,
                       "INSERT INTO entries (game, position, bytes) "
                       "SELECT id, ?, ? FROM games WHERE match = ?",
                       "ibk", (int)(first + i), entries->pdata[i], &game->match))
            return FALSE;
    return TRUE;
}

gboolean store_save_game(Store *store, const StoredGame *game, const LibraryGame *listed,
                         guint first, const GPtrArray *entries)
{
    gboolean written = query_begin(store) && write_game(store, game, first, entries) &&
                       listing_write_played(store, listed);
    return query_note_saved(store, &game->match, query_commit(store, written));
}

StoredGame *store_next_unlisted(Store *store)
{
    g_auto(Query) query = query_start(
        store, "SELECT " GAME_COLUMNS " FROM games WHERE id = (SELECT min(game) FROM unlisted)",
        "");
    return query_next(&query) ? read_game(&query) : NULL;
}

gboolean store_list_game(Store *store, const LibraryGame *listed)
{
    return query_commit(
        store,
        query_begin(store) && (!listed || listing_write_played(store, listed)) &&
            query_run(store, "DELETE FROM unlisted WHERE game = (SELECT min(game) FROM unlisted)",
                      ""));
}

StoredGame *store_find_game(Store *store, const Hash *match)
{
    g_auto(Query) query =
        query_start(store, "SELECT " GAME_COLUMNS " FROM games WHERE match = ?", "k", match);
    return query_next(&query) ? read_game(&query) : NULL;
}

GPtrArray *store_entries(Store *store, const Hash *match)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_auto(Query) query = query_start(
        store,
        "SELECT bytes FROM entries JOIN games ON game = id WHERE match = ? ORDER BY position", "k",
        match);
    while (query_next(&query))
        g_ptr_array_add(entries, query_bytes(&query, 0));
    return entries;
}

GPtrArray *store_open_games(Store *store, const Key *player, const Key *opponent)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)stored_game_free);
    g_auto(Query) query =
        query_start(store,
                    "SELECT " GAME_COLUMNS " FROM games WHERE player = ?1 AND final = 0 "
                    "AND (?2 IS NULL OR opponent = ?2) AND " NOT_DELETED " ORDER BY updated DESC",
                    "kk", player, opponent);
    while (query_next(&query))
        g_ptr_array_add(games, read_game(&query));
    return games;
}

static GArray *read_ids(Query *query)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(Hash));
    while (query_next(query)) {
        Hash id;
        query_key(query, 0, &id);
        g_array_append_val(ids, id);
    }
    return ids;
}

GArray *store_finished_games(Store *store, const Key *player, const Key *opponent,
                             const Hash *after, int most)
{
    g_auto(Query) query =
        query_start(store,
                    "SELECT match FROM games INDEXED BY games_by_opponent WHERE opponent = ? AND "
                    "player = ? AND final AND result IS NOT NULL AND match > ? AND " NOT_DELETED
                    " ORDER BY match LIMIT ?",
                    "kkki", opponent, player, after, most);
    return read_ids(&query);
}

gboolean store_is_unsaved(Store *store, const Hash *match)
{
    return query_is_unsaved(store, match);
}

GArray *store_match_ids(Store *store)
{
    g_auto(Query) query =
        query_start(store, "SELECT match FROM games WHERE " NOT_DELETED " ORDER BY id", "");
    return read_ids(&query);
}

guint store_count_games(Store *store)
{
    g_auto(Query) query = query_start(store, "SELECT count(*) FROM games", "");
    return query_next(&query) ? (guint)query_number(&query, 0) : 0;
}

Tally store_tally(Store *store, const Key *opponent)
{
    int counts[G_N_ELEMENTS(result_words)] = {0};
    g_auto(Query) query = query_start(
        store,
        "SELECT result, count(*) FROM games WHERE opponent = ? AND " NOT_DELETED " GROUP BY result",
        "k", opponent);
    while (query_next(&query))
        counts[read_result(&query, 0)] = (int)query_number(&query, 1);
    return (Tally){counts[RESULT_WIN], counts[RESULT_LOSS], counts[RESULT_DRAW]};
}
