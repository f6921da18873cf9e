/* Brings matches back into memory: from the store, or from an opponent who still has them. */
#include "src/session/archive.h"
#include "src/session/network/game-private.h"
#include "src/session/wire.h"
#include "src/store/timelines.h"

static gboolean is_ours_with(const NetworkGames *games, const Match *match, const Key *opponent)
{
    return header_seat_of(match_header(match), &games->signer->key) != COLOUR_NONE &&
           header_seat_of(match_header(match), opponent) != COLOUR_NONE;
}

static NetworkGame *restore(NetworkGames *games, Match *match, Saving saving)
{
    Colour seat = header_seat_of(match_header(match), &games->signer->key);
    Hash reach = games->handlers->reach(games->data);
    g_autoptr(GBytes) saved = store_timeline(games->store, match_id(match), &reach);
    /* We cannot have refused a game that we had no record of. */
    gboolean unknown = !saved && !store_is_deleted(games->store, match_id(match));
    Party party = network_games_await(games, match)
                      ? party_new(match, seat, games->signer, time_now())
                      : party_restored(match, seat, games->signer, saved, instant_now(),
                                       unknown ? time_now() - games->started : 0);
    NetworkGame *game = network_game_new(games, party);
    *session_saving(game->session) = saving;
    game->reach = reach;
    game->kept = (KeptTimeline){saved != NULL, saved ? PRESENCE_COUNT : party_presence(&party)};
    sessions_attend(games->sessions);
    return game;
}

NetworkGame *restore_stored(NetworkGames *games, const StoredGame *stored)
{
    const Session *session = sessions_find(games->sessions, &stored->match);
    if (session)
        return network_game_of(session);

    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = archive_load(games->store, stored, &damage);
    if (damage)
        sessions_tell(games->sessions, EVENT_ERROR, "%s", damage->message);
    if (!match || !is_ours_with(games, match, &stored->opponent))
        return NULL;
    Saving saving = {match_entry_count(match), .damaged = damage != NULL};
    return restore(games, g_steal_pointer(&match), saving);
}

GPtrArray *restore_open_games(NetworkGames *games, const Key *key)
{
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GPtrArray) stored = store_open_games(games->store, &games->signer->key, key);
    for (guint i = 0; i < stored->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        NetworkGame *game = restore_stored(games, stored->pdata[i]);
        if (game && key_equal(&game->opponent, key))
            g_ptr_array_add(found, game);
    }
    /* A store that cannot be written does not know them all. */
    for (guint i = 0; i < games->all->len; i++) {
        NetworkGame *game = games->all->pdata[i];
        if (key_equal(&game->opponent, key) && !session_is_final(game->session) &&
            !g_ptr_array_find(found, game, NULL) &&
            (network_game_is_live(game) || !store_is_deleted(games->store, match_id(game->match))))
            g_ptr_array_insert(found, 0, game);
    }
    return found;
}

/* A match that we signed and do not hold: just agreed, or lost with our database. */
static NetworkGame *adopt(NetworkGames *games, const Key *key, const json_t *message,
                          gboolean damaged)
{
    g_autoptr(GPtrArray) open = restore_open_games(games, key);
    g_autoptr(Match) match =
        open->len < MAX_OPEN_GAMES_PER_PEER ? wire_get_opening(message, NULL) : NULL;
    if (!match || !is_ours_with(games, match, key))
        return NULL;
    damaged |= store_is_deleted(games->store, match_id(match)); /* answered for, and not kept */
    return restore(games, g_steal_pointer(&match), (Saving){.due = !damaged, .damaged = damaged});
}

NetworkGame *restore_for_sync(NetworkGames *games, const Key *key, const json_t *message)
{
    Hash id;
    if (!wire_get_match_id(message, &id))
        return NULL;
    const Session *session = sessions_find(games->sessions, &id);
    g_autoptr(StoredGame) stored = session ? NULL : store_find_game(games->store, &id);
    if (stored && !key_equal(&stored->opponent, key))
        return NULL;
    NetworkGame *game = stored ? restore_stored(games, stored) : network_game_of(session);
    if (!session && !game)
        game = adopt(games, key, message, stored != NULL);
    return game && key_equal(&game->opponent, key) ? game : NULL;
}
