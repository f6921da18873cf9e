/* A window for a projector, with a tournament's boards and standings. There can be one. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_WALL (wall_get_type())
G_DECLARE_FINAL_TYPE(Wall, wall, PARLOUR, WALL, GtkWindow)

/* It fills a screen: if there are several, not the one that `main_window` is on. */
GtkWidget *wall_open(GtkWindow *main_window, App *app, const Hash *id);

gboolean wall_shows(Wall *self, const Hash *id);
