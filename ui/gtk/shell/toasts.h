/* Wraps the pages, and shows what the lobby has to say. Errors and warnings stand above the page
 * until they are dismissed; lesser news floats at its foot for a few seconds. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_NOTICES (notices_get_type())
G_DECLARE_FINAL_TYPE(Notices, notices, PARLOUR, NOTICES, GtkBox)

Notices *notices_new(App *app, GtkWidget *pages);

/* Says why a request was refused. Empty text takes the last refusal away. */
void notices_refuse(Notices *self, const char *text);

/* News that floats by, and a failure that stands. */
void notices_tell(Notices *self, const char *text);
void notices_fail(Notices *self, const char *text);

void notices_dismiss(Notices *self, const char *text);
