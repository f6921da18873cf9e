/* The main window. It holds the pages, the chat and the status line, and moves between them; each
 * of those follows the app by itself. It emits "done" when the user has chosen to leave. */
#pragma once

#include "ui/gtk/shell/theme.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_WINDOW (main_window_get_type())
G_DECLARE_FINAL_TYPE(MainWindow, main_window, PARLOUR, WINDOW, GtkApplicationWindow)

/* Not yet shown. All that it is given must outlive it. */
GtkWidget *main_window_new(GtkApplication *application, App *app, GSettings *settings,
                           Theme *theme);
