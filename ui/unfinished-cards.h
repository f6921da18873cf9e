/* The lobby's cards for the games that can be resumed. */
#pragma once

#include "src/lobby/lobby.h"
#include "ui/card-list.h"

void unfinished_cards_put(CardList *list, Lobby *lobby);
