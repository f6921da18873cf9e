/* A study's actions as the group "study", which the replay's buttons and keys share. */
#pragma once

#include "src/view/study/study-view.h"
#include "ui/gtk/widgets/widget.h"

#define STUDY_GROUP "study"

typedef void (*StudyRequestFunc)(gpointer widget, const Request *request);

/* For `widget` and all inside it, which keeps them. Each activation goes to `perform`. */
GActionGroup *study_actions_install(GtkWidget *widget, StudyRequestFunc perform);

/* Enables those that are possible now. */
void study_actions_update(GActionGroup *group, const StudyView *view);

/* Activates the first action that has this key and is possible; FALSE if there is none. */
gboolean study_actions_take_key(GActionGroup *group, guint key);

/* The key to tell people of, or 0. */
guint study_action_key(const char *name);

/* From a widget inside the replay, for the actions that take arguments. */
void study_send_text(gpointer widget, const char *name, const char *text);
void study_send_number(gpointer widget, const char *name, int number);
void study_send_numbers(gpointer widget, const char *name, int first, int second);
