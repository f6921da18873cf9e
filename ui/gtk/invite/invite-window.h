/* The invitation and the list of guests. Closing it leaves the door as it is. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* It is not yet shown. */
GtkWidget *invite_window_new(GtkWindow *parent, App *app);
