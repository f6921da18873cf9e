/* Every board at once. Players send their game so far to whoever follows the tournament. */
#include "src/lobby/tournaments/private.h"
#include "src/match/proof.h"

static void send_follow(Lobby *lobby, const Key *key, const Hash *id, gboolean on)
{
    g_autoptr(json_t) message =
        json_pack("{ss so sb}", "type", "tournament-wall", "id", json_hex(id, HASH_SIZE), "on", on);
    if (key)
        mesh_send(lobby->mesh, key, message);
    else
        mesh_broadcast(lobby->mesh, message);
}

void lobby_follow_boards(Lobby *lobby, const Hash *id)
{
    Tournaments *all = lobby->tournaments;
    Hash wanted = id ? *id : (Hash){0};
    if (hash_equal(&wanted, &all->followed) || lobby->left)
        return;
    if (!hash_is_zero(&all->followed))
        send_follow(lobby, NULL, &all->followed, FALSE);
    all->followed = wanted;
    g_hash_table_remove_all(all->boards);
    if (id)
        send_follow(lobby, NULL, id, TRUE);
}

void wall_linked(Lobby *lobby, const Key *key)
{
    if (!hash_is_zero(&lobby->tournaments->followed))
        send_follow(lobby, key, &lobby->tournaments->followed, TRUE);
}

void wall_receive_follow(Lobby *lobby, Copy *copy, const Player *player, const json_t *message)
{
    Tournaments *all = lobby->tournaments;
    g_hash_table_remove(all->viewers, &player->key);
    if (!json_get_flag(message, "on"))
        return;
    Viewer *viewer = g_memdup2(&(Viewer){player->key, copy_tournament(copy)->id}, sizeof(Viewer));
    g_hash_table_insert(all->viewers, &viewer->key, viewer);
    all->shown = (Hash){0};
}

void wall_take(Lobby *lobby, const Bout *bout, Match *match)
{
    GHashTable *boards = lobby->tournaments->boards;
    const Match *before = g_hash_table_lookup(boards, GUINT_TO_POINTER(bout->number));
    if (before && match_entry_count(before) >= match_entry_count(match)) {
        match_free(match);
        return;
    }
    g_hash_table_insert(boards, GUINT_TO_POINTER(bout->number), match);
    lobby_changed(lobby);
}

/* The game on our board, if we play it in a tournament. */
static const Match *own_game(Lobby *lobby)
{
    const Session *board = arena_board(lobby->arena);
    return board && session_opponent(board) && header_is_paired(match_header(session_match(board)))
               ? session_match(board)
               : NULL;
}

const Match *lobby_board(Lobby *lobby, guint bout)
{
    const Match *own = own_game(lobby);
    if (own && match_header(own)->bout == bout &&
        hash_equal(&match_header(own)->tournament, &lobby->tournaments->followed))
        return own;
    return g_hash_table_lookup(lobby->tournaments->boards, GUINT_TO_POINTER(bout));
}

static gboolean is_decided(gpointer number, gpointer match, gpointer copy)
{
    const Bout *bout = copy ? ledger_bout_of(copy_tournament(copy), match_header(match)) : NULL;
    return !bout || bout->basis != BASIS_PENDING;
}

void wall_attend(Lobby *lobby)
{
    enum { PAUSE_MS = 200 };
    Tournaments *all = lobby->tournaments;
    const Match *match = own_game(lobby);
    g_hash_table_foreach_remove(all->boards, is_decided, copies_find(lobby, &all->followed));
    if (!match || g_hash_table_size(all->viewers) == 0 || time_now() - all->shown_at < PAUSE_MS ||
        (hash_equal(match_id(match), &all->shown) &&
         match_entry_count(match) == all->shown_entries))
        return;
    all->shown = *match_id(match);
    all->shown_entries = match_entry_count(match);
    all->shown_at = time_now();

    const Hash *id = &match_header(match)->tournament;
    g_autoptr(GBytes) proof = proof_write(match);
    g_autoptr(json_t) message = json_pack("{ss so so}", "type", "tournament-game", "id",
                                          json_hex(id, HASH_SIZE), "proof", json_base64(proof));
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, all->viewers);
    for (const Viewer *viewer; g_hash_table_iter_next(&iterator, NULL, (gpointer *)&viewer);)
        if (hash_equal(&viewer->tournament, id) && g_bytes_get_size(proof) <= MAX_LEDGER_ENTRY)
            mesh_send(lobby->mesh, &viewer->key, message);
}
