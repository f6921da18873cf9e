/* The settings that only the window has are in GSettings. What the terminal client shares is in the
 * profile. */
#pragma once

#include <gio/gio.h>

/* The values of the key "style". */
typedef enum { STYLE_SYSTEM, STYLE_LIGHT, STYLE_DARK, STYLE_CONTRAST, STYLE_COUNT } Style;

GSettings *stored_settings_open(GError **error);
