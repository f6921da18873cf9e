/* Buttons for a study's commands, by name. A tooltip gives the label and the key. */
#pragma once

#include "ui/gtk/study/commands.h"

/* The label is shortened where there is no room. */
GtkWidget *command_button(const char *name, const char *label);
GtkWidget *command_icon(const char *name, const char *label, const char *icon);
GtkWidget *command_toggle(const char *name, const char *label, const char *face);

/* Gives a button another label, for its tooltip and for a screen reader. */
void command_describe(GtkWidget *button, const char *label);

/* The one that is on show inside `widget`, or NULL. */
GtkWidget *command_find_button(GtkWidget *widget, const char *name);
