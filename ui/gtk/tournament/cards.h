/* The cards above the pages that tell of a tournament. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Calls a paired player to their game, and an organiser to a game in trouble, on every page of
 * `pages` but the tournament's own. */
GtkWidget *tournament_call_new(App *app, GtkStack *pages);
