/* The lobby's cards for the games that can be resumed. */
#pragma once

#include "src/app/app.h"
#include "ui/gtk/widgets/card-list.h"

void unfinished_cards_put(CardList *list, App *app);
