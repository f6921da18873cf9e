/* What all games over the network share. */
#pragma once

#include "src/match/absence/company.h"
#include "src/session/network/network-games.h"

struct NetworkGames {
    Sessions *sessions;
    Mesh *mesh;
    Store *store;
    const Signer *signer;
    const NetworkGamesHandlers *handlers;
    gpointer data;

    GPtrArray *all; /* of NetworkGame, each owned by its session */
    Milliseconds started;
    GHashTable *neighbours; /* the keys of those who are here, on other machines */
    Company company;
    Browsers browsers;
};

static inline gboolean network_games_await(const NetworkGames *games, const Match *match)
{
    const Hash *awaited = games->handlers->awaited(games->data);
    return awaited && hash_equal(awaited, match_id(match));
}
