/* Pages of help: how to play a game and its openings, or any other topic. */
#pragma once

#include "src/view/preferences/help.h"
#include "ui/gtk/widgets/widget.h"

/* The opening of `terms` comes before the others. */
GtkWidget *help_page_new(const Terms *terms);

/* The same under a heading, in a popover of its own. */
void help_popover_open(gpointer anchor, const Terms *terms);

/* With its title, for the help window. */
GtkWidget *help_page_new_headed(const HelpView *view);
