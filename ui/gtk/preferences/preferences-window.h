/* Every setting, in one window. A change takes effect at once. */
#pragma once

#include "ui/gtk/shell/attention.h"

/* Not yet shown. */
GtkWidget *preferences_window_new(App *app, GSettings *settings, const Attention *attention);
