/* One game on offer, with the rules that it would be played by. Emits "chosen", and "rules-wanted"
 * or "help-wanted" for the buttons beside it. */
#pragma once

#include "src/view/lobby/terms-form.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_GAME_BUTTON (game_button_get_type())
G_DECLARE_FINAL_TYPE(GameButton, game_button, PARLOUR, GAME_BUTTON, GtkBox)

GameButton *game_button_new(const GameOffer *offer);
void game_button_set(GameButton *self, const GameOffer *offer);
Terms game_button_terms(GameButton *self);

/* Marks it, or takes the mark away. With the mark comes the focus, so that Enter chooses it. */
void game_button_suggest(GameButton *self, gboolean on);
