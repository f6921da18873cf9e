/* The cards that tell of tournaments outside their page. */
#pragma once

#include "ui/card-list.h"

/* One for each tournament on the network. */
void tournament_cards_put(CardList *list, Lobby *lobby);

/* Calls a paired player to their game, on every page of `pages` but the tournament's own. */
GtkWidget *tournament_call_new(Lobby *lobby, GtkStack *pages);
