/* Shows the table of shortcuts. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Not yet shown. It hides when it is closed or `parent` goes, and is never destroyed: GTK would
 * leave its labels with freed parents, where a screen reader finds them. */
GtkWidget *shortcuts_window_new(GtkWindow *parent);
