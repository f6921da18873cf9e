#include "src/app/tournaments/boards.h"

#include "src/match/proof.h"

/* Somebody who shows a tournament's boards. */
typedef struct {
    Key key;
    Hash tournament;
} Viewer;

struct Boards {
    const Services *services;
    const Replicas *replicas;
    Hash followed;
    GHashTable *matches; /* of Match, by the number of the game */
    GHashTable *viewers; /* of Viewer */
    Hash shown;          /* the match that they were last sent, and... */
    guint shown_entries;
    Milliseconds shown_at;
};

Boards *boards_new(const Replicas *replicas)
{
    Boards *boards = g_new(Boards, 1);
    *boards = (Boards){
        replicas->services,
        replicas,
        .matches = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)match_free),
        .viewers = key_table_new(g_free),
    };
    return boards;
}

void boards_free(Boards *boards)
{
    g_hash_table_unref(boards->matches);
    g_hash_table_unref(boards->viewers);
    g_free(boards);
}

static void send_follow(Boards *boards, const Key *key, const Hash *id, gboolean on)
{
    g_autoptr(json_t) message =
        json_pack("{ss so sb}", "type", "tournament-wall", "id", json_hex(id, HASH_SIZE), "on", on);
    if (key)
        mesh_send(network_mesh(boards->services->network), key, message);
    else
        mesh_broadcast(network_mesh(boards->services->network), message);
}

void boards_follow(Boards *boards, const Hash *id)
{
    Hash wanted = id ? *id : (Hash){0};
    if (hash_equal(&wanted, &boards->followed) || events_are_closed(boards->services->events))
        return;
    if (!hash_is_zero(&boards->followed))
        send_follow(boards, NULL, &boards->followed, FALSE);
    boards->followed = wanted;
    g_hash_table_remove_all(boards->matches);
    if (id)
        send_follow(boards, NULL, id, TRUE);
}

gboolean boards_are_following(const Boards *boards, const Hash *id)
{
    return hash_equal(&boards->followed, id);
}

void boards_linked(Boards *boards, const Key *key)
{
    if (!hash_is_zero(&boards->followed))
        send_follow(boards, key, &boards->followed, TRUE);
}

void boards_set_viewer(Boards *boards, const Key *key, const Hash *id)
{
    g_hash_table_remove(boards->viewers, key);
    if (!id)
        return;
    Viewer *viewer = g_memdup2(&(Viewer){*key, *id}, sizeof(Viewer));
    g_hash_table_insert(boards->viewers, &viewer->key, viewer);
    boards->shown = (Hash){0};
}

void boards_take(Boards *boards, const PairedGame *paired, Match *match)
{
    const Match *before = g_hash_table_lookup(boards->matches, GUINT_TO_POINTER(paired->number));
    if (before && match_entry_count(before) >= match_entry_count(match)) {
        match_free(match);
        return;
    }
    g_hash_table_insert(boards->matches, GUINT_TO_POINTER(paired->number), match);
    events_changed(boards->services->events);
}

/* The game on our board, if we play it in a tournament. */
static const Match *own_game(const Boards *boards)
{
    const Session *board = games_session(boards->services->games);
    return board && session_opponent(board) && header_is_paired(match_header(session_match(board)))
               ? session_match(board)
               : NULL;
}

const Match *boards_find(const Boards *boards, guint game_number)
{
    const Match *own = own_game(boards);
    if (own && match_header(own)->game_number == game_number &&
        hash_equal(&match_header(own)->tournament, &boards->followed))
        return own;
    return g_hash_table_lookup(boards->matches, GUINT_TO_POINTER(game_number));
}

static gboolean is_decided(gpointer number, gpointer match, gpointer replica)
{
    const PairedGame *paired =
        replica ? ledger_game_of(replica_tournament(replica), match_header(match)) : NULL;
    return !paired || paired->basis != BASIS_PENDING;
}

void boards_attend(Boards *boards)
{
    enum { PAUSE_MS = 200 };
    const Match *match = own_game(boards);
    g_hash_table_foreach_remove(boards->matches, is_decided,
                                replicas_find(boards->replicas, &boards->followed));
    if (!match || g_hash_table_size(boards->viewers) == 0 ||
        time_now() - boards->shown_at < PAUSE_MS ||
        (hash_equal(match_id(match), &boards->shown) &&
         match_entry_count(match) == boards->shown_entries))
        return;
    boards->shown = *match_id(match);
    boards->shown_entries = match_entry_count(match);
    boards->shown_at = time_now();

    const Hash *id = &match_header(match)->tournament;
    g_autoptr(GBytes) proof = proof_write(match);
    g_autoptr(json_t) message = json_pack("{ss so so}", "type", "tournament-game", "id",
                                          json_hex(id, HASH_SIZE), "proof", json_base64(proof));
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, boards->viewers);
    for (const Viewer *viewer; g_hash_table_iter_next(&iterator, NULL, (gpointer *)&viewer);)
        if (hash_equal(&viewer->tournament, id) && g_bytes_get_size(proof) <= MAX_LEDGER_ENTRY)
            mesh_send(network_mesh(boards->services->network), &viewer->key, message);
}
