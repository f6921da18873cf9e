/* One game on offer, with its board size beside it where there is a choice. Emits "chosen". */
#pragma once

#include "ui/widget.h"

#define PARLOUR_TYPE_GAME_BUTTON (game_button_get_type())
G_DECLARE_FINAL_TYPE(GameButton, game_button, PARLOUR, GAME_BUTTON, GtkBox)

GameButton *game_button_new(const Game *game, int size);

/* The game and the size, with every other option at its default. */
Terms game_button_terms(GameButton *self);

/* Marks it and gives it the focus, so that Enter chooses it. */
void game_button_suggest(GameButton *self);
