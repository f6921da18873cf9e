/* Keeps an unfinished game aware of time and of its surroundings, on the board or not, and stores
 * its timeline so that the next run knows when this one ended. */
#include "src/session/network/game-private.h"
#include "src/store/library.h"
#include "src/store/timelines.h"

enum { HEARTBEAT_MS = 1000 };

static BoardUse board_use(const NetworkGame *game)
{
    const NetworkGames *games = game->games;
    const Header *header = match_header(game->match);
    if (session_stopped(game->session))
        return BOARD_CLOSED;
    if (network_game_is_live(game) || match_has_ended(game->match) ||
        network_games_await(games, game->match))
        return BOARD_FREE;
    if (!games->handlers->may_resume(header, games->data))
        return header_is_paired(header) ? BOARD_CLOSED : BOARD_TAKEN;
    if (sessions_live(games->sessions) || games->handlers->awaited(games->data) ||
        store_is_deleted(games->store, match_id(game->match)))
        return BOARD_TAKEN;
    return sessions_playing(games->sessions) ? BOARD_YIELDS : BOARD_FREE;
}

/* Starting again in another room, say, is as good as pulling the cable. */
static gboolean has_moved_out_of_reach(NetworkGame *game)
{
    const NetworkGames *games = game->games;
    Hash reach = games->handlers->reach(games->data);
    if (mesh_is_linked(games->mesh, &game->opponent))
        game->reach = reach;
    return !hash_equal(&reach, &game->reach);
}

static gboolean is_offline(NetworkGame *game)
{
    const Mesh *mesh = game->games->mesh;
    RouteState route = mesh_route(mesh, &game->opponent);
    return has_moved_out_of_reach(game) || game->shuns || route == ROUTE_DOWN ||
           (route == ROUTE_UNKNOWN && mesh_interfaces(mesh)->len == 0);
}

void network_game_observe(NetworkGame *game)
{
    const NetworkGames *games = game->games;
    gboolean next_to_us = mesh_machine(games->mesh, &game->opponent) == MACHINE_HERE;
    if (game->session != sessions_board(games->sessions) && game->party.on_board &&
        party_is_over(&game->party))
        party_leave_board(&game->party, time_now());
    Surroundings around = {board_use(game), is_offline(game), games->company.cut_off && !next_to_us,
                           browsers_own_is_gone(&games->browsers, time_now()),
                           games->browsers.outage ? games->browsers.silent_since : 0};
    party_observe(&game->party, around, time_now());
}

gboolean network_game_is_attended(const NetworkGame *game)
{
    return party_is_attending(&game->party) && !game->party.refusing;
}

static gboolean timeline_is_due(const NetworkGame *game)
{
    const Party *party = &game->party;
    if (party_presence(party) != game->kept.presence)
        return TRUE;
    /* Should we die now, the opponent knows when, and no clock needs more. */
    if (party->together && !match_has_clocks(game->match))
        return FALSE;
    return match_entry_count(game->match) != game->kept.entries ||
           (party_is_attending(party) && !presence_is_away(party_presence(party)) &&
            time_now() - game->kept.at >= HEARTBEAT_MS);
}

void network_game_keep_timeline(NetworkGame *game, gboolean even_if_unchanged)
{
    Store *store = game->games->store;
    const Party *party = &game->party;
    if (session_saving(game->session)->damaged)
        return;
    if (match_has_ended(game->match)) {
        if (game->kept.exists)
            store_drop_timeline(store, match_id(game->match));
        game->kept.exists = FALSE;
    } else if (even_if_unchanged || timeline_is_due(game)) {
        g_autoptr(GBytes) bytes = party_save(party, instant_now().boot);
        store_save_timeline(store, match_id(game->match), bytes, party_is_attending(party),
                            &game->reach);
        game->kept =
            (KeptTimeline){TRUE, party_presence(party), match_entry_count(game->match), time_now()};
    }
}
