/* Decides which events make a sound, and which make a notification while the window is behind. */
#pragma once

#include "ui/gtk/preferences/window-settings.h"
#include "ui/gtk/widgets/widget.h"

typedef struct Alerts Alerts;

Alerts *alerts_new(GtkWindow *window, App *app, WindowSettings *settings);
void alerts_free(Alerts *alerts);

/* The sound of the cursor at the board's edge. */
void alerts_bump(Alerts *alerts);

gboolean alerts_sound_has_failed(const Alerts *alerts);
