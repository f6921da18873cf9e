/* Lists every key. The keys themselves are handled where they apply. */
#pragma once

#include "ui/widget.h"

/* Not yet shown. */
GtkWidget *shortcuts_window_new(void);
