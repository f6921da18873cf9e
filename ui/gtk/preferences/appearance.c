#include "ui/gtk/preferences/appearance.h"

#include "ui/gtk/preferences/portal.h"
#include "ui/gtk/preferences/stored-settings.h"

#include <gtk/gtk.h>

/* One of GTK's settings, which is the desktop's again once it is released. */
typedef struct {
    const char *name;
    GValue before; /* unset while it is not overridden */
} Override;

struct Appearance {
    GSettings *settings;
    Portal *portal;
    GStrv variable; /* GTK_THEME, as its name and any variant; empty if it was not set */
    Override theme, dark, animations;
};

static void override_take(Override *override, const GValue *value)
{
    GObject *gtk = G_OBJECT(gtk_settings_get_default());
    g_auto(GValue) now = G_VALUE_INIT;
    g_object_get_property(gtk, override->name, &now);
    if (!G_IS_VALUE(&override->before))
        g_value_copy(&now, g_value_init(&override->before, G_VALUE_TYPE(&now)));
    /* Setting a theme parses it, even if it is the same one. */
    GParamSpec *spec = g_object_class_find_property(G_OBJECT_GET_CLASS(gtk), override->name);
    if (g_param_values_cmp(spec, value, &now) != 0)
        g_object_set_property(gtk, override->name, value);
}

static void override_release(Override *override)
{
    if (!G_IS_VALUE(&override->before))
        return;
    /* A reset returns to a running desktop's value, but forgets one from settings.ini. */
    g_auto(GValue) live = G_VALUE_INIT;
    g_value_init(&live, G_VALUE_TYPE(&override->before));
    if (gdk_screen_get_setting(gdk_screen_get_default(), override->name, &live))
        gtk_settings_reset_property(gtk_settings_get_default(), override->name);
    else
        override_take(override, &override->before);
    g_value_unset(&override->before);
}

static void set_flag(Override *override, gboolean wanted, gboolean on)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_set_boolean(g_value_init(&value, G_TYPE_BOOLEAN), on);
    if (wanted)
        override_take(override, &value);
    else
        override_release(override);
}

static void set_theme(Appearance *self, const char *name)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_set_string(g_value_init(&value, G_TYPE_STRING), name);
    if (name)
        override_take(&self->theme, &value);
    else
        override_release(&self->theme);
}

/* The themes named here are built into GTK. The desktop's own may have no light or no dark form. */
static void update(gpointer data)
{
    Appearance *self = data;
    DesktopPreferences desktop = portal_preferences(self->portal);
    Style style = g_settings_get_enum(self->settings, "style");
    const char *named = self->variable[0];
    gboolean dark = named ? g_strcmp0(self->variable[1], "dark") == 0 : desktop.dark;

    if (style == STYLE_LIGHT || style == STYLE_DARK) {
        /* Untranslated: the name of a theme. */
        set_theme(self, "Adwaita");
        set_flag(&self->dark, TRUE, style == STYLE_DARK);
    } else if (style == STYLE_CONTRAST || (desktop.contrast && !named)) {
        set_theme(self, dark ? "HighContrastInverse" : "HighContrast");
        set_flag(&self->dark, TRUE, dark);
    } else {
        set_theme(self, named);
        set_flag(&self->dark, dark || named, dark);
    }
    set_flag(&self->animations,
             desktop.less_motion || !g_settings_get_boolean(self->settings, "animations"), FALSE);
}

char *appearance_take_theme_variable(void)
{
    char *theme = g_strdup(g_getenv("GTK_THEME"));
    g_unsetenv("GTK_THEME");
    return theme;
}

Appearance *appearance_new(GSettings *settings, const char *theme)
{
    Appearance *self = g_new(Appearance, 1);
    *self = (Appearance){
        .settings = settings,
        .portal = portal_new(update, self),
        .variable = g_strsplit(theme ? theme : "", ":", 2),
        .theme = {"gtk-theme-name"},
        .dark = {"gtk-application-prefer-dark-theme"},
        .animations = {"gtk-enable-animations"},
    };
    g_signal_connect_swapped(settings, "changed", G_CALLBACK(update), self);
    update(self);
    return self;
}

void appearance_free(Appearance *appearance)
{
    g_signal_handlers_disconnect_by_data(appearance->settings, appearance);
    portal_free(appearance->portal);
    g_strfreev(appearance->variable);
    g_value_unset(&appearance->theme.before);
    g_value_unset(&appearance->dark.before);
    g_value_unset(&appearance->animations.before);
    g_free(appearance);
}
