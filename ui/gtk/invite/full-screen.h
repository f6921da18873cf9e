/* The invitation for a projector. It closes when the door does. */
#pragma once

#include "ui/gtk/widgets/widget.h"

GtkWidget *full_screen_open(GtkWindow *opener, App *app);
