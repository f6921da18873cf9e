/* A study's actions as the group "study", which the replay's buttons and keys share. */
#pragma once

#include "src/view/study/study-view.h"
#include "ui/gtk/widgets/widget.h"

#define STUDY_GROUP "study"

/* Its name in the whole window, while the replay is on show. */
#define REPLAY_GROUP "replay"

typedef void (*StudyRequestFunc)(gpointer widget, const Request *request);

/* For `widget` and all inside it, which keeps them. Each activation goes to `perform`. */
GActionGroup *study_actions_install(GtkWidget *widget, StudyRequestFunc perform);

/* Enables those that are possible now. */
void study_actions_update(GActionGroup *group, const StudyView *view);

/* From a widget inside the replay, for the actions that take arguments. */
void study_send_text(gpointer widget, const char *name, const char *text);
void study_send_number(gpointer widget, const char *name, int number);
void study_send_numbers(gpointer widget, const char *name, int first, int second);
