/* Asks what is to become of the live game when the window is closed. */
#pragma once

#include "src/app/app.h"
#include "ui/gtk/widgets/widget.h"

/* It is shown, and has `parent` emit "done" once the player may leave. */
GtkWidget *leave_dialog_new(GtkWindow *parent, App *app);
