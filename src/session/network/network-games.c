/* The life of the games over the network, and what becomes of them as links come and go. */
#include "src/common/error.h"
#include "src/session/network/game-private.h"
#include "src/store/library.h"
#include "src/store/timelines.h"

#include <glib/gi18n.h>

NetworkGames *network_games_new(Sessions *sessions, const NetworkGamesHandlers *handlers,
                                gpointer data)
{
    const SessionsContext *context = sessions_context(sessions);
    NetworkGames *games = g_new(NetworkGames, 1);
    *games = (NetworkGames){sessions, context->mesh, context->store,   context->signer,
                            handlers, data,          g_ptr_array_new()};
    games->neighbours = key_table_new(g_free);
    return games;
}

void network_games_free(NetworkGames *games)
{
    g_ptr_array_unref(games->all);
    g_hash_table_unref(games->neighbours);
    g_free(games);
}

void network_games_start(NetworkGames *games)
{
    games->started = time_now();
    games->company = (Company){0};
    g_hash_table_remove_all(games->neighbours);

    g_autoptr(GPtrArray) open = store_open_games(games->store, &games->signer->key, NULL);
    for (guint i = 0; i < open->len; i++) {
        const StoredGame *stored = open->pdata[i];
        if (store_is_attended(games->store, &stored->match))
            restore_stored(games, stored);
    }
}

void network_games_set_browsers(NetworkGames *games, const Milliseconds *silent_for, guint count,
                                int own)
{
    Browsers before = games->browsers;
    browsers_update(&games->browsers, silent_for, count, own, time_now());
    company_follow_browsers(&games->company, &before, &games->browsers,
                            g_hash_table_size(games->neighbours) == 0, time_now());
    NetworkGame *live = network_game_of(sessions_live(games->sessions));
    if (live) {
        network_game_observe(live);
        network_game_publish(live);
    }
}

const Browsers *network_games_browsers(const NetworkGames *games)
{
    return &games->browsers;
}

gboolean network_games_are_unattended(const NetworkGames *games)
{
    const NetworkGame *live = network_game_of(sessions_live(games->sessions));
    return browsers_own_is_gone(&games->browsers, time_now()) &&
           (games->browsers.outage || (live && live->party.unattended));
}

gboolean network_games_can_play_with(const NetworkGames *games, const Key *key)
{
    return mesh_version(games->mesh, key) >= PLAYING_VERSION;
}

void network_games_ask_to_upgrade(NetworkGames *games, const Key *key)
{
    g_autoptr(json_t) message =
        json_pack("{ss ss ss}", "type", "chat", "scope", "private", "text",
                  _("My Parlour is newer than yours. Upgrade yours, and we can play."));
    mesh_send(games->mesh, key, message);
}

void network_games_begin(NetworkGames *games, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &games->signer->key);
    NetworkGame *game = network_game_new(games, party_new(match, seat, games->signer, time_now()));
    session_saving(game->session)->due = TRUE;
    network_game_ask_to_resume(game);
    sessions_tidy(games->sessions);
}

gboolean network_games_has_deleted(const NetworkGames *games, const Key *opponent)
{
    for (guint i = 0; i < games->all->len; i++) {
        const NetworkGame *game = games->all->pdata[i];
        if (key_equal(&game->opponent, opponent) && !match_has_ended(game->match) &&
            store_is_deleted(games->store, match_id(game->match)))
            return TRUE;
    }
    return FALSE;
}

gboolean network_games_resume(NetworkGames *games, const Key *opponent, GError **error)
{
    g_autoptr(GPtrArray) found = restore_open_games(games, opponent);
    for (guint i = 0; i < found->len; i++) {
        NetworkGame *game = found->pdata[i];
        if (session_state(game->session) != SESSION_ADJOURNED)
            continue;
        network_game_ask_to_resume(game);
        return TRUE;
    }
    return fail(error, _("You have no unfinished game with that player."));
}

void network_games_link_changed(NetworkGames *games, const Key *key)
{
    for (guint i = 0; i < games->all->len; i++) {
        NetworkGame *game = games->all->pdata[i];
        spectators_remove(game->spectators, key);
        if (key_equal(&game->opponent, key))
            party_forget_link(&game->party, time_now());
    }
}

void network_games_heard(NetworkGames *games, const Key *key)
{
    for (guint i = 0; i < games->all->len; i++) {
        NetworkGame *game = games->all->pdata[i];
        if (key_equal(&game->opponent, key))
            party_heard(&game->party, time_now());
    }
}

static void greet(NetworkGame *game, gboolean restarted, gboolean *offered)
{
    Party *party = &game->party;
    game->link_was_lost |= restarted;
    game->shuns = FALSE;
    network_game_observe(game);
    gboolean offer =
        !*offered && party->around.board == BOARD_FREE && !match_has_ended(game->match);
    *offered |= offer;
    session_log(game->session, "the opponent is linked%s%s", restarted ? " after a restart" : "",
                offer ? "; offering to play" : "");
    if (!party->link.greeted)
        party_greet(party, offer, time_now());
    network_game_publish(game);
}

static void tell_of_upgrade(NetworkGame *game)
{
    if (game->asked_to_upgrade)
        return;
    game->asked_to_upgrade = TRUE;
    network_games_ask_to_upgrade(game->games, &game->opponent);
    sessions_tell(game->games->sessions, EVENT_NOTICE,
                  _("%s has to upgrade Parlour before your unfinished game can go on."),
                  session_opponent_name(game->session));
}

void network_games_linked(NetworkGames *games, const Key *key, gboolean restarted)
{
    g_autoptr(GPtrArray) found = restore_open_games(games, key);
    if (mesh_machine(games->mesh, key) != MACHINE_HERE) {
        g_hash_table_add(games->neighbours, g_memdup2(key, sizeof *key));
        company_meet(&games->company);
    }

    gboolean offered = FALSE;
    for (guint i = 0; i < found->len; i++) {
        NetworkGame *game = found->pdata[i];
        if (network_games_can_play_with(games, key)) {
            greet(game, restarted, &offered);
        } else if (!offered && !party_is_over(&game->party)) {
            tell_of_upgrade(game);
            offered = TRUE;
        }
    }
}

void network_games_unlinked(NetworkGames *games, const Key *key, Loss loss)
{
    if (g_hash_table_remove(games->neighbours, key))
        company_lose(&games->company, mesh_machine(games->mesh, key), loss == LOSS_SILENCE,
                     g_hash_table_size(games->neighbours) == 0 && games->browsers.heard == 0,
                     time_now());
    network_games_link_changed(games, key);
    for (guint i = 0; i < games->all->len; i++) {
        NetworkGame *game = games->all->pdata[i];
        if (key_equal(&game->opponent, key) && party_is_attending(&game->party)) {
            session_log(game->session, "the opponent's link is lost");
            game->link_was_lost = TRUE;
            game->shuns = loss == LOSS_REJECTED;
            network_game_observe(game);
            network_game_publish(game);
        }
    }
    sessions_tidy(games->sessions);
}
