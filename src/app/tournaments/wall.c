/* Every board at once. Players send their game so far to whoever follows the tournament. */
#include "src/app/tournaments/private.h"
#include "src/match/proof.h"

static void send_follow(App *app, const Key *key, const Hash *id, gboolean on)
{
    g_autoptr(json_t) message =
        json_pack("{ss so sb}", "type", "tournament-wall", "id", json_hex(id, HASH_SIZE), "on", on);
    if (key)
        mesh_send(app->old->mesh, key, message);
    else
        mesh_broadcast(app->old->mesh, message);
}

void tournaments_follow_boards(Tournaments *app, const Hash *id)
{
    TournamentsState *all = app->old->tournaments;
    Hash wanted = id ? *id : (Hash){0};
    if (hash_equal(&wanted, &all->followed) || app->old->left)
        return;
    if (!hash_is_zero(&all->followed))
        send_follow(app, NULL, &all->followed, FALSE);
    all->followed = wanted;
    g_hash_table_remove_all(all->boards);
    if (id)
        send_follow(app, NULL, id, TRUE);
}

void wall_linked(App *app, const Key *key)
{
    if (!hash_is_zero(&app->old->tournaments->followed))
        send_follow(app, key, &app->old->tournaments->followed, TRUE);
}

void wall_receive_follow(App *app, Replica *replica, const Player *player, const json_t *message)
{
    TournamentsState *all = app->old->tournaments;
    g_hash_table_remove(all->viewers, &player->key);
    if (!json_get_flag(message, "on"))
        return;
    Viewer *viewer =
        g_memdup2(&(Viewer){player->key, replica_tournament(replica)->id}, sizeof(Viewer));
    g_hash_table_insert(all->viewers, &viewer->key, viewer);
    all->shown = (Hash){0};
}

void wall_take(App *app, const PairedGame *paired, Match *match)
{
    GHashTable *boards = app->old->tournaments->boards;
    const Match *before = g_hash_table_lookup(boards, GUINT_TO_POINTER(paired->number));
    if (before && match_entry_count(before) >= match_entry_count(match)) {
        match_free(match);
        return;
    }
    g_hash_table_insert(boards, GUINT_TO_POINTER(paired->number), match);
    events_changed(app);
}

/* The game on our board, if we play it in a tournament. */
static const Match *own_game(App *app)
{
    const Session *board = sessions_board(app->old->sessions);
    return board && session_opponent(board) && header_is_paired(match_header(session_match(board)))
               ? session_match(board)
               : NULL;
}

const Match *tournaments_board(Tournaments *app, guint game_number)
{
    const Match *own = own_game(app);
    if (own && match_header(own)->game_number == game_number &&
        hash_equal(&match_header(own)->tournament, &app->old->tournaments->followed))
        return own;
    return g_hash_table_lookup(app->old->tournaments->boards, GUINT_TO_POINTER(game_number));
}

static gboolean is_decided(gpointer number, gpointer match, gpointer replica)
{
    const PairedGame *paired =
        replica ? ledger_game_of(replica_tournament(replica), match_header(match)) : NULL;
    return !paired || paired->basis != BASIS_PENDING;
}

void wall_attend(App *app)
{
    enum { PAUSE_MS = 200 };
    TournamentsState *all = app->old->tournaments;
    const Match *match = own_game(app);
    g_hash_table_foreach_remove(all->boards, is_decided, replicas_find(app, &all->followed));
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
            mesh_send(app->old->mesh, &viewer->key, message);
}
