/* parlour: the window. */
#include "src/common/error.h"
#include "src/common/program.h"
#include "ui/desktop.h"
#include "ui/dialogs.h"
#include "ui/files/actions.h"
#include "ui/preferences/appearance.h"
#include "ui/theme.h"
#include "ui/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

static gboolean parse_options(int argc, char **argv, LobbyOptions *options, gboolean *version,
                              char ***files, GError **error)
{
    const GOptionEntry entries[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, version, N_("Show the version and exit"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, files, NULL, N_("[FILE…]")},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _("Play board games with the people on your network."));
    lobby_options_add(options, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    return g_option_context_parse(context, &argc, &argv, error);
}

/* A desktop finds the window's desktop file, and so its name and icon, by the class under X11 and
 * by the program's name under Wayland. */
static void name_windows(void)
{
    gdk_set_program_class(APP_ID);
    if (g_str_equal(G_OBJECT_TYPE_NAME(gdk_display_get_default()), "GdkWaylandDisplay"))
        g_set_prgname(APP_ID);
    /* For the rest. Loading the icon by its name would bring in 9 MiB of SVG renderer. */
    g_autoptr(GdkPixbuf) icon = theme_paint_icon(64);
    gtk_window_set_default_icon(icon);
}

static gboolean open_display(GError **error)
{
    /* Nothing here uses OpenGL, and GDK would load a whole driver just to choose a visual. */
    g_setenv("GDK_GL", "disable", FALSE);
    /* Pango then reads the font configuration on a thread, while GTK parses its theme. */
    pango_cairo_font_map_get_default();
    gtk_disable_setlocale();
    if (!gtk_init_check(NULL, NULL))
        return fail(error, _("There is no display to open a window on. To play in a terminal, "
                             "run “parlour-cli join”."));
    desktop_follow();
    name_windows();
    return TRUE;
}

static gboolean on_signal(gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

/* Runs until `window` emits `name`, or the program is told to end. */
static void run_until(GtkWidget *window, const char *name, GMainLoop *loop)
{
    gulong handler = g_signal_connect_swapped(window, name, G_CALLBACK(g_main_loop_quit), loop);
    g_main_loop_run(loop);
    g_signal_handler_disconnect(window, handler);
}

static gboolean play(const LobbyOptions *options, WindowSettings *settings, char **files,
                     GMainLoop *loop, GError **error)
{
    g_autoptr(Lobby) lobby = lobby_new(options, error);
    if (!lobby)
        return FALSE;
    GtkWidget *window = main_window_open(lobby, settings);
    gboolean joined = lobby_join(lobby, error);
    if (joined && files)
        file_actions_open(GTK_WINDOW(window), files);
    if (joined)
        run_until(window, "done", loop);
    gtk_widget_destroy(window);
    if (joined)
        lobby_leave(lobby);
    return joined;
}

static ExitStatus run(const LobbyOptions *options, WindowSettings *settings, char **files)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_unix_signal_add_full(G_PRIORITY_DEFAULT, signals[i], on_signal, g_main_loop_ref(loop),
                               (GDestroyNotify)g_main_loop_unref);

    g_autoptr(GError) error = NULL;
    if (play(options, settings, files, loop, &error))
        return EXIT_DONE;
    ExitStatus status = program_report(error);
    /* Whoever started Parlour from a menu never sees stderr. */
    if (status != EXIT_USAGE) {
        GtkWidget *dialog = dialog_failure(error);
        run_until(dialog, "response", loop);
        gtk_widget_destroy(dialog);
    }
    return status;
}

int main(int argc, char **argv)
{
    g_set_prgname(PACKAGE);
    program_init();
    g_set_application_name(PACKAGE_NAME);

    g_auto(LobbyOptions) options = {0};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) files = NULL;
    gboolean version = FALSE;
    if (!parse_options(argc, argv, &options, &version, &files, &error))
        return program_report(error);
    if (version) {
        printf("%s %s\n", PACKAGE, PACKAGE_VERSION);
        return EXIT_DONE;
    }
    g_autofree char *theme = appearance_take_theme_variable();
    if (!open_display(&error))
        return program_report(error);
    g_autoptr(WindowSettings) settings = window_settings_new();
    Appearance *appearance = appearance_new(settings, theme);
    ExitStatus status = run(&options, settings, files);
    appearance_free(appearance);
    return status;
}
