/* The card above the board: whose turn it is, or whatever the game needs the player to know or
 * decide instead. There is always exactly one, so that the board keeps its size and place. */
#pragma once

#include "ui/gtk/widgets/card-list.h"

/* A deed that the player has asked for, and has yet to confirm. */
typedef enum { DOUBT_NONE, DOUBT_RESIGN, DOUBT_DRAW, DOUBT_RESTART } Doubt;

/* "resign", "draw" or "restart"; any other word is DOUBT_NONE. */
Doubt doubt_named(const char *word);

/* Returns the time until the card next changes by itself, or -1. */
Milliseconds game_cards_put(CardList *list, App *app, Doubt doubt);

/* In its place, while the board shows a winning line. */
void game_cards_put_line(CardList *list);

/* For the other pages: a card that leads back to the game being played, if there is one. */
void game_cards_put_way_back(CardList *list, App *app);
