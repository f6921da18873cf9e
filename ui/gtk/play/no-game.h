/* What the page "play" shows between games: the ways to start one. */
#pragma once

#include "ui/gtk/widgets/widget.h"

GtkWidget *no_game_new(App *app);
