/* Where the organiser types the name that a player has in the tournament. */
#pragma once

#include "src/app/tournaments/tournaments.h"
#include "ui/gtk/widgets/widget.h"

void rename_open(gpointer anchor, App *app, const Tournament *tournament, int player);
