/* Buttons for a study's actions, by name. A tooltip gives the label and the key. */
#pragma once

#include "ui/gtk/study/study-actions.h"

/* The label is shortened where there is no room. */
GtkWidget *action_button(const char *name);
GtkWidget *action_icon(const char *name, const char *icon);
GtkWidget *action_toggle(const char *name, const char *face);

/* Gives a button another label, for its tooltip and for a screen reader. */
void action_describe(GtkWidget *button, const char *label);

/* Hides a button while its action is disabled. Returns whether it shows. */
gboolean action_show_if_possible(GtkWidget *button);

/* The one that is on show inside `widget`, or NULL. */
GtkWidget *action_find_button(GtkWidget *widget, const char *name);
