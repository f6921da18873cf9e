#include "src/session/network/paired.h"

#include "src/match/proof.h"
#include "src/session/archive.h"
#include "src/session/network/game-private.h"
#include "src/store/tournaments.h"

static NetworkGame *find_game(const NetworkGames *games, const Pairing *pairing)
{
    for (guint i = 0; i < games->all->len; i++) {
        NetworkGame *game = games->all->pdata[i];
        const Header *header = match_header(game->match);
        if (key_equal(&game->opponent, &pairing->opponent) &&
            header->game_number == pairing->game_number &&
            hash_equal(&header->tournament, &pairing->tournament))
            return game;
    }
    return NULL;
}

static StoredGame *find_stored(const NetworkGames *games, const Pairing *pairing)
{
    g_autofree char *text = header_pairing_text(&pairing->tournament, pairing->game_number);
    Hash match;
    return store_find_paired(games->store, &pairing->opponent, text, &match)
               ? store_find_game(games->store, &match)
               : NULL;
}

PairingProgress paired_progress(NetworkGames *games, const Pairing *pairing)
{
    const NetworkGame *game = find_game(games, pairing);
    if (game)
        return (PairingProgress){
            .exists = TRUE,
            .live = network_game_is_live(game),
            .together = network_game_is_live(game) && game->party.together,
            .claims = game->party.appealing ||
                      (party_is_over(&game->party) && !match_has_ended(game->match)),
            .over = match_has_ended(game->match),
            .final = session_is_final(game->session),
        };
    g_autoptr(StoredGame) stored = find_stored(games, pairing);
    gboolean over = stored && stored->result != RESULT_UNFINISHED;
    return (PairingProgress){
        .exists = stored != NULL, .over = over, .final = over && stored->final};
}

GBytes *paired_proof(NetworkGames *games, const Pairing *pairing)
{
    const NetworkGame *game = find_game(games, pairing);
    if (game)
        return proof_write(game->match);
    g_autoptr(StoredGame) stored = find_stored(games, pairing);
    g_autoptr(Match) match = stored ? archive_load(games->store, stored, NULL) : NULL;
    return match ? proof_write(match) : NULL;
}

void paired_witness(NetworkGames *games, const Pairing *pairing, Interval missing)
{
    NetworkGame *game = find_game(games, pairing);
    if (game && network_game_is_live(game)) {
        party_witness(&game->party, missing, time_now());
        network_game_publish(game);
    }
}

void paired_resume(NetworkGames *games, const Pairing *pairing)
{
    NetworkGame *game = find_game(games, pairing);
    g_autoptr(StoredGame) stored = game ? NULL : find_stored(games, pairing);
    if (stored)
        game = restore_stored(games, stored);
    if (!game || session_state(game->session) != SESSION_ADJOURNED)
        return;
    session_set_stopped(game->session, NULL);
    if (!game->party.link.offering && mesh_is_linked(games->mesh, &pairing->opponent))
        network_game_ask_to_resume(game);
}

gboolean paired_stop(NetworkGames *games, const Pairing *pairing, const char *why)
{
    NetworkGame *game = find_game(games, pairing);
    gboolean live = game && network_game_is_live(game);
    if (game && !match_has_ended(game->match) &&
        g_strcmp0(session_stopped(game->session), why) != 0) {
        session_log(game->session, "stopped: %s", why);
        session_set_stopped(game->session, why);
        network_game_observe(game);
        network_game_publish(game);
        sessions_changed(games->sessions, game->session);
    }
    g_autoptr(StoredGame) stored = find_stored(games, pairing);
    gboolean closed = stored && !stored->final && stored->result == RESULT_UNFINISHED &&
                      store_close_game(games->store, &stored->match);
    if (closed)
        sessions_changed(games->sessions, NULL);
    return live || closed;
}

void paired_forfeit(NetworkGames *games)
{
    NetworkGame *game = network_game_of(sessions_live(games->sessions));
    party_sign(&game->party, ENTRY_RESIGN, ending_word(ENDING_ABSENCE), time_now(), NULL);
    network_game_publish(game);
}
