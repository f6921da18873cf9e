#include "src/store/people.h"

#include "src/common/text.h"
#include "src/common/time.h"
#include "src/store/sql/query.h"

#define PLAYER_COLUMNS "key, name, address, verified, muted, blocked"

void known_player_free(KnownPlayer *player)
{
    g_free(player->name);
    g_free(player->address);
    g_free(player);
}

static KnownPlayer *read_player(const Query *query)
{
    KnownPlayer *player = g_new(KnownPlayer, 1);
    query_key(query, 0, &player->key);
    player->name = text_force_name(query_text(query, 1));
    player->address = *query_text(query, 2) ? text_clean(query_text(query, 2)) : NULL;
    player->verified = query_number(query, 3) != 0;
    player->muted = query_number(query, 4) != 0;
    player->blocked = query_number(query, 5) != 0;
    return player;
}

static void write_player(Store *store, const KnownPlayer *player)
{
    g_autofree char *skeleton = text_skeleton(player->name);
    query_keep(store,
               "INSERT INTO players (" PLAYER_COLUMNS ", skeleton, seen) "
               "VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
               "ON CONFLICT (key) DO UPDATE SET name = ?2, address = coalesce(?3, address), "
               "verified = ?4, muted = ?5, blocked = ?6, seen = ?8, skeleton = ?7, "
               /* Taking a name puts a player behind all who had it before. */
               "id = CASE skeleton WHEN ?7 THEN id ELSE (SELECT max(id) + 1 FROM players) END",
               "kttiiitl", &player->key, player->name, player->address, player->verified,
               player->muted, player->blocked, skeleton, time_unix());
}

void store_save_player(Store *store, const KnownPlayer *player)
{
    write_player(store, player);
    query_end_batch(store);
}

void store_note_player(Store *store, const KnownPlayer *player)
{
    write_player(store, player);
}

KnownPlayer *store_find_player(Store *store, const Key *key)
{
    g_auto(Query) query =
        query_start(store, "SELECT " PLAYER_COLUMNS " FROM players WHERE key = ?", "k", key);
    return query_next(&query) ? read_player(&query) : NULL;
}

GPtrArray *store_blocked_players(Store *store)
{
    GPtrArray *players = g_ptr_array_new_with_free_func((GDestroyNotify)known_player_free);
    g_auto(Query) query =
        query_start(store, "SELECT " PLAYER_COLUMNS " FROM players WHERE blocked", "");
    while (query_next(&query))
        g_ptr_array_add(players, read_player(&query));
    return players;
}

GPtrArray *store_players_like(Store *store, const char *name)
{
    GPtrArray *players = g_ptr_array_new_with_free_func((GDestroyNotify)known_player_free);
    g_autofree char *skeleton = text_skeleton(name);
    g_auto(Query) query = query_start(
        store, "SELECT " PLAYER_COLUMNS " FROM players WHERE skeleton = ? AND NOT blocked", "t",
        skeleton);
    while (query_next(&query))
        g_ptr_array_add(players, read_player(&query));
    return players;
}

gboolean store_name_has_other_key(Store *store, const char *name, const Key *key)
{
    g_autofree char *skeleton = text_skeleton(name);
    g_auto(Query) query =
        query_start(store,
                    "SELECT 1 FROM players WHERE skeleton = ?1 AND key != ?2 AND (verified OR "
                    "id < coalesce((SELECT id FROM players WHERE key = ?2), id + 1))",
                    "tk", skeleton, key);
    return query_next(&query);
}
