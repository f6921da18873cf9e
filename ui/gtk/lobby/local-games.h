/* The foot of the lobby: what can be done on this computer, with nobody else there. */
#pragma once

#include "ui/gtk/widgets/widget.h"

GtkWidget *local_games_new(App *app);
