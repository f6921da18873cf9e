/* The card of a game that is simply going on: whose action is due and what is asked of them, with a
 * button for each action that is not made on the board. */
#pragma once

#include "ui/gtk/widgets/card-list.h"

/* `aside` is one more phrase for the second line, or NULL. */
void turn_card_put(CardList *list, App *app, const char *aside);

/* "Your turn", "Bo to move". */
char *turn_title(App *app, const Session *session);
