#include "ui/gtk/shell/theme.h"

#include "src/draw/board.h"

struct Theme {
    GtkCssProvider *accent, *sheet;
    Colour colour;
};

static const char *const accents[] = {
    [COLOUR_BLACK] = "@define-color accent #9141ac;",
    [COLOUR_WHITE] = "@define-color accent #3a9a1f;",
    [COLOUR_NONE] = "@define-color accent #5e6772;",
};

static void install(GdkScreen *screen, GtkCssProvider *provider)
{
    gtk_style_context_add_provider_for_screen(screen, GTK_STYLE_PROVIDER(provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void uninstall(GtkCssProvider *provider)
{
    gtk_style_context_remove_provider_for_screen(gdk_screen_get_default(),
                                                 GTK_STYLE_PROVIDER(provider));
    g_object_unref(provider);
}

Theme *theme_new(GdkScreen *screen)
{
    Theme *theme = g_new(Theme, 1);
    *theme = (Theme){gtk_css_provider_new(), gtk_css_provider_new(), COLOUR_NONE};
    gtk_css_provider_load_from_data(theme->accent, accents[theme->colour], -1, NULL);
    install(screen, theme->accent);

    gtk_css_provider_load_from_resource(theme->sheet, RESOURCE("shell/style.css"));
    install(screen, theme->sheet);
    return theme;
}

void theme_free(Theme *theme)
{
    uninstall(theme->accent);
    uninstall(theme->sheet);
    g_free(theme);
}

void theme_set_accent(Theme *theme, Colour colour)
{
    if (colour != theme->colour)
        gtk_css_provider_load_from_data(theme->accent, accents[colour], -1, NULL);
    theme->colour = colour;
}

GdkPixbuf *theme_paint_icon(int side)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    board_paint_emblem(cr, game_at(0), side);
    cairo_destroy(cr);
    GdkPixbuf *icon = gdk_pixbuf_get_from_surface(surface, 0, 0, side, side);
    cairo_surface_destroy(surface);
    return icon;
}
