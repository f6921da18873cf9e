/* The few things that get a window of their own. None of them blocks the main loop. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Says why Parlour cannot start. */
GtkWidget *dialog_failure(const GError *error);

/* Asks whether to quit in spite of `loss`. GTK_RESPONSE_ACCEPT means yes. */
GtkWidget *dialog_unsaved(GtkWindow *parent, const GError *loss);

/* These two are not yet shown. The second has a header bar, and holds `content`. */
GtkWidget *dialog_about(void);
GtkWindow *dialog_frame(const char *title, GtkWidget *content, int width, int height);

/* Shows a window in front of `parent`. Escape or Ctrl+W closes it, and
 * `slot` points to it for as long as it is there. */
void dialog_attach(GtkWidget *dialog, GtkWindow *parent, GtkWidget **slot);
