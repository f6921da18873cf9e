/* The main menu: sound, chat, blocked players, and the way to the network panel. */
#pragma once

#include "ui/widget.h"

#define PARLOUR_TYPE_MENU_POPOVER (menu_popover_get_type())
G_DECLARE_FINAL_TYPE(MenuPopover, menu_popover, PARLOUR, MENU_POPOVER, GtkPopover)

void menu_popover_open(gpointer anchor, Lobby *lobby, gboolean sound_failed);
