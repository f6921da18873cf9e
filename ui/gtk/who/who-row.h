/* One of this login's players, with a menu of "who" actions. */
#pragma once

#include "src/profile/profiles.h"
#include "ui/gtk/widgets/widget.h"

/* `playing` is the lobby's own player if it is this one, and else NULL. */
GtkWidget *who_row_new(const ProfileInfo *info, const Player *playing);
const char *who_row_id(gpointer row);
