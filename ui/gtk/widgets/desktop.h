/* What the desktop's settings ask of the window, beyond what GTK does by itself. */
#pragma once

#include <gtk/gtk.h>

/* Call once, before the first widget is made. Follows the locale's direction, and adds contrast.css
 * while the theme has high contrast. */
void desktop_follow(void);

gboolean desktop_wants_contrast(void);
gboolean desktop_wants_motion(void);
