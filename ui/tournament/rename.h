/* Where the organiser types the name that a player has in the tournament. */
#pragma once

#include "src/lobby/tournaments.h"
#include "ui/widget.h"

void rename_open(gpointer anchor, Lobby *lobby, const Tournament *tournament, int player);
