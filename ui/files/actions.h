/* The "file" actions, with their keys, and drops on the window. Installing them adds the page
 * "games". */
#pragma once

#include "ui/widget.h"

/* `button` is where the menu of ways to copy and save comes from. */
void file_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *button, Lobby *lobby);

void file_actions_open(gpointer window, char **paths);
