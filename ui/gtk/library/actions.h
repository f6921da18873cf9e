/* The actions that open, copy and save games, and drops on the window. Installing them adds the
 * page "games". */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* `button` is where the menu of ways to copy and save comes from. */
void file_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *button, App *app,
                          GSettings *settings);

void file_actions_open(gpointer window, char **paths);
/* `encoding` overrules what the files say, unless it is NULL. */
void file_actions_open_as(gpointer window, char **paths, const char *encoding);
