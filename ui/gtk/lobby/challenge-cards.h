/* The cards for challenges, which both pages show. */
#pragma once

#include "ui/gtk/widgets/card-list.h"

/* Puts a card for the `most` oldest challenges to us, and for our own. Returns the time until a
 * countdown next changes, or -1 if there is none. */
Milliseconds challenge_cards_put_open(CardList *list, App *app, guint most);

/* Puts a card for our open table, and one for each missed challenge. */
void challenge_cards_put_standing(CardList *list, App *app);
