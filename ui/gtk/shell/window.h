/* The one window. It holds the pages, the chat and the status line, and moves between them; each of
 * those follows the lobby by itself. It emits "done" when the user has chosen to leave. */
#pragma once

#include "ui/gtk/preferences/window-settings.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_WINDOW (main_window_get_type())
G_DECLARE_FINAL_TYPE(MainWindow, main_window, PARLOUR, WINDOW, GtkWindow)

/* Makes and shows the window. The lobby and the settings must outlive it. */
GtkWidget *main_window_open(App *app, WindowSettings *settings);
