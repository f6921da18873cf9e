/* The cards that ask whether to let in a player from another network. */
#pragma once

#include "ui/gtk/widgets/card-list.h"

void stranger_cards_put(CardList *list, App *app);
