/* parlour: the window. */
#include "engine/formats/charset.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "ui/gtk/preferences/appearance.h"
#include "ui/gtk/shell/application.h"
#include "ui/gtk/shell/file-service.h"
#include "ui/gtk/shell/theme.h"
#include "ui/gtk/widgets/app-id.h"
#include "ui/gtk/widgets/desktop.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean parse_options(int argc, char **argv, Launch *launch, gboolean *version,
                              GError **error)
{
    const GOptionEntry entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &launch->encoding,
         N_("The file’s character set, if it is not UTF-8"), N_("NAME")},
        {"version", 0, 0, G_OPTION_ARG_NONE, version, N_("Show the version and exit"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &launch->files, NULL,
         N_("[FILE…]")},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _("Play board games with the people on your network."));
    app_options_add(&launch->options, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    return !launch->encoding || charset_is_known(launch->encoding) ||
           fail_as(error, PARLOUR_ERROR_USAGE,
                   _("This system knows no such --encoding. iconv --list prints their names."));
}

/* For desktops that find no desktop file. Loading the icon by its name would bring in 9 MiB of SVG
 * renderer, and painting it can wait until there is nothing else to do. */
static gboolean paint_icon(gpointer unused)
{
    g_autoptr(GdkPixbuf) icon = theme_paint_icon(64);
    gtk_window_set_default_icon(icon);
    return G_SOURCE_REMOVE;
}

/* A desktop finds the window's desktop file, and so its name and icon, by the class under X11 and
 * by the program's name under Wayland. */
static void name_windows(void)
{
    gdk_set_program_class(APP_ID);
    if (g_str_equal(G_OBJECT_TYPE_NAME(gdk_display_get_default()), "GdkWaylandDisplay"))
        g_set_prgname(APP_ID);
    g_idle_add_full(G_PRIORITY_LOW, paint_icon, NULL, NULL);
}

static gboolean open_display(Launch *launch, GError **error)
{
    /* Nothing here uses OpenGL, and GDK would load a whole driver just to choose a visual. */
    g_setenv("GDK_GL", "disable", FALSE);
    gtk_disable_setlocale();
    launch->preload = preload_start_gtk();
    if (!launch->preload)
        return fail(error, _("There is no display to open a window on. To play in a terminal, "
                             "run “parlour-cli join”."));
    desktop_follow();
    name_windows();
    return TRUE;
}

int main(int argc, char **argv)
{
    g_set_prgname(PACKAGE);
    program_init();
    g_set_application_name(PACKAGE_NAME);

    g_auto(Launch) launch = {0};
    g_autoptr(GError) error = NULL;
    gboolean version = FALSE;
    if (!parse_options(argc, argv, &launch, &version, &error))
        return program_report(error);
    if (version) {
        printf("%s %s\n", PACKAGE, PACKAGE_VERSION);
        return EXIT_DONE;
    }
    if (launch.files && !launch.encoding && file_service_hand_over(launch.files, &launch.options))
        return EXIT_DONE;
    launch.theme = appearance_take_theme_variable();
    if (!open_display(&launch, &error))
        return program_report(error);
    return application_run(&launch);
}
