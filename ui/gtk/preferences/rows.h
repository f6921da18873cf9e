/* The parts of a page of preferences: titled groups of rows, each with one control. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Makes a box into such a page. */
void rows_init_page(gpointer page);

/* `title` may be NULL. Gives the box for the rows. */
GtkWidget *rows_add_group(gpointer page, const char *title);

/* `detail` may be NULL. Gives `control`, which a screen reader then knows by the title unless it
 * has words of its own. */
gpointer rows_add(GtkWidget *group, const char *title, const char *detail, GtkWidget *control);
GtkSwitch *rows_add_switch(GtkWidget *group, const char *title, const char *detail);

/* Disables a row's control, and says why in the row. */
void row_set_locked(gpointer control, gboolean locked);

/* NULL takes it away. */
void row_set_problem(gpointer control, const char *text);
