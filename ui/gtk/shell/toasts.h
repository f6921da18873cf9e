/* Wraps the pages, and shows the toasts: those that stand above the page, the others at its foot.
 */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_TOASTS (toasts_get_type())
G_DECLARE_FINAL_TYPE(Toasts, toasts, PARLOUR, TOASTS, GtkBox)

Toasts *toasts_new(App *app, GtkWidget *pages);

/* A refusal with no text takes the last one away. */
void toasts_show(gpointer toasts, ToastKind kind, const char *text);

void toasts_dismiss(Toasts *self, const char *text);
