#include "ui/gtk/preferences/window-settings.h"

#include "src/common/program.h"

enum {
    PROP_STYLE = 1,
    PROP_ANIMATIONS,
    PROP_NOTIFICATIONS,
    PROP_WIDTH,
    PROP_HEIGHT,
    PROP_MAXIMIZED,
    PROP_ENCODING,
    PROP_COUNT,
};

enum { USUAL_WIDTH = 1060, USUAL_HEIGHT = 660, LONGEST_SIDE = 16384 };

static const char *const style_words[STYLE_COUNT] = {"system", "light", "dark", "high-contrast"};

struct _WindowSettings {
    GObject parent;
    GValue values[PROP_COUNT];
    GSettingsSchema *schema; /* these two are NULL if the schema was not found */
    GSettings *stored;
};

G_DEFINE_FINAL_TYPE(WindowSettings, window_settings, G_TYPE_OBJECT)

static void window_settings_get(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_copy(&PARLOUR_WINDOW_SETTINGS(object)->values[id], value);
}

/* Every notification is a write to the disk, so an unchanged value makes none. */
static void window_settings_set(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GValue *own = &PARLOUR_WINDOW_SETTINGS(object)->values[id];
    if (!G_IS_VALUE(own))
        g_value_init(own, spec->value_type);
    if (g_param_values_cmp(spec, value, own) == 0)
        return;
    g_value_copy(value, own);
    g_object_notify_by_pspec(object, spec);
}

static void window_settings_finalize(GObject *object)
{
    WindowSettings *self = PARLOUR_WINDOW_SETTINGS(object);
    if (self->stored)
        g_settings_sync();
    g_clear_object(&self->stored);
    g_clear_pointer(&self->schema, g_settings_schema_unref);
    for (guint id = PROP_STYLE; id < PROP_COUNT; id++)
        g_value_unset(&self->values[id]);
    G_OBJECT_CLASS(window_settings_parent_class)->finalize(object);
}

static void window_settings_class_init(WindowSettingsClass *klass)
{
    const GParamFlags flags =
        G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    GParamSpec *specs[PROP_COUNT] = {
        [PROP_STYLE] = g_param_spec_string("style", NULL, NULL, style_words[STYLE_SYSTEM], flags),
        [PROP_ANIMATIONS] = g_param_spec_boolean("animations", NULL, NULL, TRUE, flags),
        [PROP_NOTIFICATIONS] = g_param_spec_boolean("notifications", NULL, NULL, TRUE, flags),
        [PROP_WIDTH] =
            g_param_spec_int("window-width", NULL, NULL, 1, LONGEST_SIDE, USUAL_WIDTH, flags),
        [PROP_HEIGHT] =
            g_param_spec_int("window-height", NULL, NULL, 1, LONGEST_SIDE, USUAL_HEIGHT, flags),
        [PROP_MAXIMIZED] = g_param_spec_boolean("window-maximized", NULL, NULL, FALSE, flags),
        [PROP_ENCODING] = g_param_spec_string("encoding", NULL, NULL, "", flags),
    };
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = window_settings_get;
    object_class->set_property = window_settings_set;
    object_class->finalize = window_settings_finalize;
    for (guint id = PROP_STYLE; id < PROP_COUNT; id++)
        g_object_class_install_property(object_class, id, specs[id]);
}

static void window_settings_init(WindowSettings *self)
{
}

/* The copy that came with this program goes before any other on the machine. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *file =
        program_find("data/gschemas.compiled", DATADIR "/glib-2.0/schemas/gschemas.compiled");
    g_autofree char *folder = g_path_get_dirname(file);
    GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(folder, usual, FALSE, NULL);
    GSettingsSchemaSource *source = own ? own : usual;
    return source ? g_settings_schema_source_lookup(source, APP_ID, TRUE) : NULL;
}

static gboolean is_stored(WindowSettings *self, const char *key)
{
    return self->schema && g_settings_schema_has_key(self->schema, key);
}

WindowSettings *window_settings_new(void)
{
    WindowSettings *self = g_object_new(PARLOUR_TYPE_WINDOW_SETTINGS, NULL);
    self->schema = find_schema();
    if (self->schema)
        self->stored = g_settings_new_full(self->schema, NULL, NULL);
    guint count;
    g_autofree GParamSpec **specs =
        g_object_class_list_properties(G_OBJECT_GET_CLASS(self), &count);
    for (guint i = 0; i < count; i++)
        if (is_stored(self, specs[i]->name))
            g_settings_bind(self->stored, specs[i]->name, self, specs[i]->name,
                            G_SETTINGS_BIND_DEFAULT);
    return self;
}

Style window_settings_style(WindowSettings *self)
{
    for (Style style = 0; style < STYLE_COUNT; style++)
        if (g_str_equal(g_value_get_string(&self->values[PROP_STYLE]), style_words[style]))
            return style;
    return STYLE_SYSTEM;
}

void window_settings_set_style(WindowSettings *self, Style style)
{
    g_object_set(self, "style", style_words[style], NULL);
}

gboolean window_settings_is_on(WindowSettings *self, const char *key)
{
    gboolean on = FALSE;
    g_object_get(self, key, &on, NULL);
    return on;
}

gboolean window_settings_is_locked(WindowSettings *self, const char *key)
{
    return is_stored(self, key) && !g_settings_is_writable(self->stored, key);
}
