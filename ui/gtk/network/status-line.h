/* What the network is doing, in a line. A click opens the network panel. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_STATUS_LINE (status_line_get_type())
G_DECLARE_FINAL_TYPE(StatusLine, status_line, PARLOUR, STATUS_LINE, GtkButton)

StatusLine *status_line_new(App *app);
void status_line_open_panel(StatusLine *self);
