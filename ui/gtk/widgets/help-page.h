/* Pages of help: how to play a game and its openings, or any other topic. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* The opening of `terms` comes before the others. */
GtkWidget *help_page_new(const Terms *terms);

/* The same under a heading, in a popover of its own. */
void help_popover_open(gpointer anchor, const Terms *terms);

/* With a heading, for the help window. The `paragraphs` end in NULL, and are passed through
 * gettext. */
GtkWidget *help_page_new_rules(const Game *game);
GtkWidget *help_page_new_topic(const char *title, const char *const *paragraphs);

/* "How to Play Renju". */
char *help_title(const Game *game);
