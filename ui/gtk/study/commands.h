/* The "study" actions, which the replay's buttons and keys share. */
#pragma once

#include "ui/gtk/study/study.h"
#include "ui/gtk/widgets/widget.h"

#define COMMAND_GROUP "study"

/* For `widget` and all inside it, which keeps them. Refusals are reported in its window.
 * `comment` gets the widget, to give the keyboard to the comment. */
GActionGroup *commands_install(GtkWidget *widget, Study *study, UpdateFunc comment);

/* Enables those that apply now. */
void commands_update(GActionGroup *group, const Study *study);

/* Runs the first command that has this key and applies; FALSE if there is none. */
gboolean commands_take_key(GActionGroup *group, guint key);

/* Its first key, or 0. */
guint command_key(const char *name);
