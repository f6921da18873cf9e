/* One of this login's players, with a menu of "who" actions. */
#pragma once

#include "src/view/lobby/login.h"
#include "ui/gtk/widgets/widget.h"

GtkWidget *who_row_new(const LoginPlayer *player);
const char *who_row_id(gpointer row);
