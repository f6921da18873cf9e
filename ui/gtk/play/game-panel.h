/* Beside the board: the two players, the moves, and what a player can offer. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_GAME_PANEL (game_panel_get_type())
G_DECLARE_FINAL_TYPE(GamePanel, game_panel, PARLOUR, GAME_PANEL, GtkBox)

GtkWidget *game_panel_new(App *app);

/* Opens "How to Play" for the game on the board. */
void game_panel_show_help(GamePanel *self);
