/* Where the organiser types the name that a player has in the tournament. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* `player` is as a request names them. */
void rename_open(gpointer anchor, const Hash *id, const char *player, const char *name);
