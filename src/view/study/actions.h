/* What can be done to a study, as one table. A study belongs to one view, so these are that view's
 * local requests, "study.NAME", and not commands. */
#pragma once

#include "src/view/card.h"
#include "src/view/study/study.h"

typedef struct {
    const char *name;
    const char *label; /* untranslated; NULL if it is never a button */
    ButtonStyle style;
    gboolean takes_arguments;
} StudyAction;

gsize study_action_count(void);
const StudyAction *study_action_at(gsize index);
const StudyAction *study_action_find(const char *name); /* NULL if there is none */

gboolean study_may(const Study *study, const char *name);

/* `request` has the name without its prefix. One that is not possible now, or whose arguments are
 * out of range, is a stale click: it does nothing, and is no error. Colours are numbers. */
gboolean study_do(Study *study, const Request *request, GError **error);
