/* The "study" actions, which the replay's buttons and keys share. */
#pragma once

#include "ui/study/study.h"
#include "ui/widget.h"

/* For `widget` and all inside it, which keeps them. Refusals are reported in its window. */
GActionGroup *commands_install(GtkWidget *widget, Study *study);

/* Enables those that apply now. */
void commands_update(GActionGroup *group, const Study *study);

/* Runs the first command that has this key and applies; FALSE if there is none. */
gboolean commands_take_key(GActionGroup *group, guint key);

/* A button for the command of that name. Its label is shortened where there is no room, and its
 * tooltip gives the label and the key. */
GtkWidget *command_button(const char *name, const char *label);
GtkWidget *command_icon(const char *name, const char *label, const char *icon);

/* Gives a command's button another name, for its tooltip and for a screen reader. */
void command_describe(GtkWidget *button, const char *label);
