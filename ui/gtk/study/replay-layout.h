/* Lays out a board, a bar below it and a side panel. The board is as large as will fit, the panel
 * takes what is left, and in a wide window they stay together in the middle. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_REPLAY_LAYOUT (replay_layout_get_type())
G_DECLARE_FINAL_TYPE(ReplayLayout, replay_layout, PARLOUR, REPLAY_LAYOUT, GtkBox)

/* The panel scrolls rather than make the window grow. */
GtkWidget *replay_layout_new(GtkWidget *board, GtkWidget *bar, GtkWidget *panel);
