/* Draws a menu of the Tournament page. */
#pragma once

#include "src/view/tournament/menus.h"
#include "ui/gtk/widgets/widget.h"

/* With no items, the window says why instead. */
void tournament_menu_open(gpointer anchor, TournamentMenu menu);
