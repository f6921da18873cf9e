/* A question that must be answered before something is erased or handed on. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Has a Cancel button, and destroys itself after its response. It is not yet shown. */
GtkDialog *prompt_new(gpointer parent, const char *title, const char *detail);

void prompt_add_destructive(GtkDialog *prompt, const char *label, int response);

/* Gets the request of the button that was pressed, or NULL if the prompt was cancelled. */
typedef void (*Answered)(gpointer parent, const Request *request);

/* Shows the question, whose accented button is the default. If it has a `name`, a field that starts
 * with that gives the request its second argument. */
void prompt_ask(gpointer parent, const Card *question, Answered answered);
