/* Every setting, in one window. A change takes effect at once. */
#pragma once

#include "ui/alerts.h"
#include "ui/preferences/window-settings.h"

/* Not yet shown. */
GtkWidget *preferences_window_new(Lobby *lobby, WindowSettings *settings, const Alerts *alerts);
