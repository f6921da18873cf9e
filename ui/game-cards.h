/* The card above the board: whose turn it is, or whatever the game needs the player to know or
 * decide instead. There is always exactly one, so that the board keeps its size and place. */
#pragma once

#include "ui/card-list.h"

/* Returns the time until the card next changes by itself, or -1. */
Milliseconds game_cards_put(CardList *list, Lobby *lobby, gboolean confirming_resignation);

/* The name of whoever sits at `seat`, as the lobby shows it if they are there. */
const char *seat_label(Lobby *lobby, const Session *session, Colour seat);
