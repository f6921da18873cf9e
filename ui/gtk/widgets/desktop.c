#include "ui/gtk/widgets/desktop.h"

#include "ui/gtk/widgets/widget.h"

#include <libintl.h>
#include <string.h>

gboolean desktop_wants_contrast(void)
{
    g_autofree char *theme = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &theme, NULL);
    return theme && strstr(theme, "HighContrast");
}

gboolean desktop_wants_motion(void)
{
    gboolean animated;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animated, NULL);
    return animated;
}

/* GTK reads its direction from its own catalogue, but GLib hides that from a program that has none
 * for the language. */
static void follow_direction(void)
{
    const char *key = "default:LTR";
    if (g_str_equal(dgettext("gtk30", key), "default:RTL"))
        gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
}

static void follow_contrast(GtkCssProvider *sheet)
{
    if (desktop_wants_contrast())
        gtk_css_provider_load_from_resource(sheet, RESOURCE("shell/contrast.css"));
    else
        gtk_css_provider_load_from_data(sheet, "", -1, NULL);
}

void desktop_follow(void)
{
    follow_direction();
    g_autoptr(GtkCssProvider) sheet = gtk_css_provider_new();
    follow_contrast(sheet);
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    g_signal_connect_object(gtk_settings_get_default(), "notify::gtk-theme-name",
                            G_CALLBACK(follow_contrast), sheet, G_CONNECT_SWAPPED);
}
