/* The cards that tell of tournaments outside their page. */
#pragma once

#include "src/app/tournaments/tournaments.h"
#include "ui/gtk/widgets/card-list.h"

/* One for each tournament on the network. */
void tournament_cards_put(CardList *list, App *app);

/* For the organiser: one for each game that needs them. Its target is the game's number. */
void tournament_cards_put_troubles(CardList *list, App *app, guint most, CardButton button);

/* Calls a paired player to their game, and an organiser to a game in trouble, on every page of
 * `pages` but the tournament's own. */
GtkWidget *tournament_call_new(App *app, GtkStack *pages);

/* "The games begin in 4 s."; NULL unless this player waits for that. */
char *tournament_call_countdown(App *app, const Tournament *tournament);

/* For the organiser, while they are so out of touch that nobody forfeits. */
void tournament_cards_put_hold(CardList *list, App *app, CardButton button);
