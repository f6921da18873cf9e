/* A player's details, and the ways to trust them or keep them at a distance. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PLAYER_POPOVER (player_popover_get_type())
G_DECLARE_FINAL_TYPE(PlayerPopover, player_popover, PARLOUR, PLAYER_POPOVER, GtkPopover)

void player_popover_open(gpointer anchor, App *app, const Key *key);
