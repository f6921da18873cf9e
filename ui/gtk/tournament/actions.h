/* The "tournament" actions. They concern the tournament that is open, which has a page in the
 * window. One that this player runs or has entered opens by itself. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* The list of past tournaments will hang from `menu`. */
void tournament_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *menu, App *app);
