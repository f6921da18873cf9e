/* The side of a player's page: who they are, and the wins, losses and draws by game. */
#pragma once

#include "src/view/library/player-record.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PLAYER_PANEL (player_panel_get_type())
G_DECLARE_FINAL_TYPE(PlayerPanel, player_panel, PARLOUR, PLAYER_PANEL, GtkBox)

/* NULL hides it. */
void player_panel_set(PlayerPanel *self, const PlayerRecord *record);
