/* A row or a grid of buttons of which exactly one is pressed. */
#pragma once

#include "src/view/lobby/terms-form.h"
#include "ui/gtk/widgets/widget.h"

/* A grid is filled `columns` to a row. */
GtkWidget *choices_add(GtkBox *choices, const char *label, gboolean chosen);
GtkWidget *choices_add_to_grid(GtkGrid *choices, int columns, const char *label, gboolean chosen);

/* Adds them all to a row, and returns the last. */
GtkWidget *choices_fill(GtkBox *choices, OptionList options);

/* The place of the pressed button, in the order in which they were added. */
int choices_index(gpointer choices);
