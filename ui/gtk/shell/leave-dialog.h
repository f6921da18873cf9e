/* Asks what is to become of the live game when the window is closed. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Has `parent` emit "done" once the player may leave. If they must be asked first, gives the
 * dialog, which is shown; else NULL. */
GtkWidget *leave_dialog_ask(GtkWindow *parent, App *app);
