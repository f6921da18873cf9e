/* A question that must be answered before something is erased or handed on. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Has a Cancel button, and destroys itself after its response. It is not yet shown. */
GtkDialog *prompt_new(gpointer parent, const char *title, const char *detail);

void prompt_add_destructive(GtkDialog *prompt, const char *label, int response);
