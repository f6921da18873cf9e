/* Short messages for the user, from any widget. They appear in the nearest window that shows them,
 * which for most dialogs is the main one. */
#pragma once

#include "src/view/shell/toast.h"

#include <gtk/gtk.h>

/* News that floats by. */
void toast_tell(gpointer widget, const char *text);

/* Why something that the user asked for was refused. NULL takes the last refusal away. */
void toast_refuse(gpointer widget, const char *text);

/* A failure, which stands until it is dismissed. */
void toast_fail(gpointer widget, const char *text);

/* Shows the error as a refusal. NULL does nothing. */
void widget_report(gpointer widget, const GError *error);

/* Has `show` called for each toast from within `window`. */
typedef void (*ToastFunc)(gpointer data, ToastKind kind, const char *text);
void toast_set_handler(gpointer window, ToastFunc show, gpointer data);
