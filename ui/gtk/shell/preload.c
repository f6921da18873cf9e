#include "ui/gtk/shell/preload.h"

#include "src/common/process/worker.h"

#include <math.h>

/* GTK tells which fonts and icons the desktop wants only once it has parsed a theme, and so is
 * first given this empty one, which is among the resources. */
/* Untranslated: the name of a theme. */
#define EMPTY_THEME "Empty"

struct Preload {
    Worker *worker;
    GtkIconTheme *icons;
    PangoContext *context;
    PangoFontDescription *font;
};

/* As the style sheet has them in the lobby. One that is missing here only costs time. */
static const struct {
    double scale;
    PangoWeight weight;
} faces[] = {
    {1, PANGO_WEIGHT_NORMAL},
    {1, PANGO_WEIGHT_BOLD},
    {0.9, PANGO_WEIGHT_NORMAL},
    {1.2, PANGO_WEIGHT_BOLD},
};

static void load_face(const Preload *self, double scale, PangoWeight weight)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_copy(self->font);
    double size = pango_font_description_get_size(font) * scale;
    if (!pango_font_description_get_size_is_absolute(font))
        size *= pango_cairo_context_get_resolution(self->context) / 72;
    pango_font_description_set_absolute_size(font, round(size));
    pango_font_description_set_weight(font, weight);
    pango_font_metrics_unref(pango_context_get_metrics(self->context, font, NULL));
}

static void load(gpointer data)
{
    const Preload *self = data;
    GdkPixbuf *icon = gtk_icon_theme_load_icon(self->icons, "open-menu-symbolic", 16, 0, NULL);
    g_clear_object(&icon);
    for (gsize i = 0; i < G_N_ELEMENTS(faces); i++)
        load_face(self, faces[i].scale, faces[i].weight);
}

Preload *preload_start_gtk(void)
{
    g_setenv("GTK_THEME", EMPTY_THEME, TRUE);
    GtkSettings *settings = gtk_init_check(NULL, NULL) ? gtk_settings_get_default() : NULL;
    g_unsetenv("GTK_THEME");
    if (!settings)
        return NULL;

    g_autofree char *font = NULL;
    g_object_get(settings, "gtk-font-name", &font, NULL);
    Preload *self = g_new(Preload, 1);
    *self = (Preload){.icons = gtk_icon_theme_get_default(),
                      .context = gdk_pango_context_get(),
                      .font = pango_font_description_from_string(font ? font : "")};
    pango_context_set_language(self->context, gtk_get_default_language());
    self->worker = worker_start(load, self);
    g_bus_get(G_BUS_TYPE_SESSION, NULL, NULL, NULL);
    g_object_notify(G_OBJECT(settings), "gtk-theme-name");
    return self;
}

void preload_finish(Preload *preload)
{
    worker_finish(preload->worker);
    g_object_unref(preload->context);
    pango_font_description_free(preload->font);
    g_free(preload);
}
