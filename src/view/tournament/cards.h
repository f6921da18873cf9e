/* The cards that tell of tournaments. Their local requests are "tournament.open" and
 * "tournament.join" with an id, the second of which joins and then opens, and "tournament.decide"
 * with a game's number. */
#pragma once

#include "src/view/card.h"

/* For the lobby: one for each tournament on the network. */
void tournament_cards_add(Pool *pool, Cards *cards);

/* For every page but the tournament's own: they call a paired player to their game, and an
 * organiser to a game in trouble. */
void tournament_cards_add_calls(Pool *pool, Cards *cards);

/* For the organiser's page: that nobody forfeits for now, and each game that needs them. */
void tournament_cards_add_troubles(Pool *pool, Cards *cards);

Request tournament_join_request(Pool *pool, const Hash *id);
