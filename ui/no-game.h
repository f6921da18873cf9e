/* What the page "play" shows between games: the ways to start one. */
#pragma once

#include "ui/widget.h"

GtkWidget *no_game_new(Lobby *lobby);
