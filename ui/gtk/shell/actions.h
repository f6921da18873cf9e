/* The "lobby" actions: what a button can ask of the lobby. The target is a player's key in
 * hexadecimal, an address, a move, or empty. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Refusals are reported in `window`. */
void actions_install(GtkWidget *window, App *app);
