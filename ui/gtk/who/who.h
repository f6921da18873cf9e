/* "Who Is Playing?": the players who share this login, and all that can be done with them. */
#pragma once

#include "src/profile/options.h"
#include "ui/gtk/widgets/widget.h"

/* Neither window is shown yet. This one changes the player of a running app. */
GtkWidget *who_window_new(App *app);

/* This one comes before there is an app. It closes once it has put a choice in `options`. */
GtkWidget *who_window_new_first(AppOptions *options);
