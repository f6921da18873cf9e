/* The settings that only the window has, as properties named for the keys of its GSettings schema.
 * Where the schema or a key is missing, they start at their defaults and last until Parlour ends.
 * What the terminal client shares is in the profile, behind the lobby. */
#pragma once

#include <gio/gio.h>

#define APP_ID "org.parlour.Parlour"

#define PARLOUR_TYPE_WINDOW_SETTINGS (window_settings_get_type())
G_DECLARE_FINAL_TYPE(WindowSettings, window_settings, PARLOUR, WINDOW_SETTINGS, GObject)

typedef enum { STYLE_SYSTEM, STYLE_LIGHT, STYLE_DARK, STYLE_CONTRAST, STYLE_COUNT } Style;

WindowSettings *window_settings_new(void);

Style window_settings_style(WindowSettings *self);
void window_settings_set_style(WindowSettings *self, Style style);

/* For the boolean properties. */
gboolean window_settings_is_on(WindowSettings *self, const char *key);

/* Whether whoever runs this machine has fixed it in dconf. */
gboolean window_settings_is_locked(WindowSettings *self, const char *key);
