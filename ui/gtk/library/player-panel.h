/* The side of a player's page: who they are, and the wins, losses and draws by game. */
#pragma once

#include "src/app/library/library.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PLAYER_PANEL (player_panel_get_type())
G_DECLARE_FINAL_TYPE(PlayerPanel, player_panel, PARLOUR, PLAYER_PANEL, GtkBox)

/* With a `key`, the results are ours against them; with NULL, they are that name's own. */
void player_panel_set(PlayerPanel *self, const char *name, const Key *key, const Results *results);
