/* Help that needs no browser and no network: a list of topics beside the chosen one. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Not yet shown. */
GtkWidget *help_window_new(void);
