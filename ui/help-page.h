/* How to play a game: its rules, and those of its openings. */
#pragma once

#include "ui/widget.h"

/* The opening of `terms` comes before the others. */
GtkWidget *help_page_new(const Terms *terms);

/* The same under a heading, in a popover of its own. */
void help_popover_open(gpointer anchor, const Terms *terms);

/* "How to Play Renju". */
char *help_title(const Game *game);
