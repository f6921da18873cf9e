/* Lays out a board, a bar below it and a side panel. The board is as large as will fit, the panel
 * takes what is left, and in a wide window they stay together in the middle. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_SPREAD (spread_get_type())
G_DECLARE_FINAL_TYPE(Spread, spread, PARLOUR, SPREAD, GtkBox)

/* The panel scrolls rather than make the window grow. */
GtkWidget *spread_new(GtkWidget *board, GtkWidget *bar, GtkWidget *panel);
