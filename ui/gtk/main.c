/* parlour: the window. */
#include "engine/formats/charset.h"
#include "src/app/switching/switching.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/common/text.h"
#include "src/profile/profiles.h"
#include "ui/gtk/library/actions.h"
#include "ui/gtk/preferences/appearance.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/shell/file-service.h"
#include "ui/gtk/shell/theme.h"
#include "ui/gtk/shell/window.h"
#include "ui/gtk/who/prompt.h"
#include "ui/gtk/who/who.h"
#include "ui/gtk/widgets/desktop.h"

#include "src/view/reports.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

static gboolean parse_options(int argc, char **argv, AppOptions *options, gboolean *version,
                              char ***files, char **encoding, GError **error)
{
    const GOptionEntry entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, encoding,
         N_("The file’s character set, if it is not UTF-8"), N_("NAME")},
        {"version", 0, 0, G_OPTION_ARG_NONE, version, N_("Show the version and exit"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, files, NULL, N_("[FILE…]")},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _("Play board games with the people on your network."));
    app_options_add(options, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    return !*encoding || charset_is_known(*encoding) ||
           fail_as(error, PARLOUR_ERROR_USAGE,
                   _("This system knows no such --encoding. iconv --list prints their names."));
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

typedef struct {
    AppOptions *options; /* the present player's */
    WindowSettings *settings;
    GMainLoop *loop;
    gboolean told_to_end;

    GtkWidget *window;    /* whichever is up */
    App *app;             /* NULL unless that is the main window */
    char **files;         /* waiting for the main window */
    const char *encoding; /* of the files on the command line, or NULL */
    GError *trouble;      /* from the change of player, likewise */
    GError *loss;         /* what could not be saved at the end */
    GdkRectangle last;    /* where the last player's window was; empty at first */
} Program;

static gboolean on_signal(gpointer data)
{
    Program *program = data;
    program->told_to_end = TRUE;
    g_main_loop_quit(program->loop);
    return G_SOURCE_CONTINUE;
}

/* Runs until `window` emits `name`, or the program is told to end. */
static void run_until(Program *program, GtkWidget *window, const char *name)
{
    gulong handler =
        g_signal_connect_swapped(window, name, G_CALLBACK(g_main_loop_quit), program->loop);
    program->window = window;
    g_main_loop_run(program->loop);
    program->window = NULL;
    g_signal_handler_disconnect(window, handler);
}

static gboolean is_playing_here(const Program *program, const char *player)
{
    g_autofree char *id = profiles_resolve(player);
    return program->app && g_strcmp0(id, switching_profile_id(program->app->switching)) == 0;
}

static gboolean on_files(char **paths, const char *player, const char *startup_id, gpointer data)
{
    Program *program = data;
    if (!program->window || (*player && !is_playing_here(program, player)))
        return FALSE;
    if (program->app) {
        file_actions_open(program->window, paths);
    } else {
        g_strfreev(program->files);
        program->files = g_strdupv(paths);
    }
    if (*startup_id)
        gtk_window_set_startup_id(GTK_WINDOW(program->window), startup_id);
    gtk_window_present(GTK_WINDOW(program->window));
    return TRUE;
}

/* Nobody's key or chat is touched until the answer. FALSE if there is none. */
static gboolean ask_who(Program *program)
{
    Theme *theme = theme_new(gdk_screen_get_default());
    profiles_share_room(program->options);
    GtkWidget *window = who_window_new_first(program->options);
    g_signal_connect(window, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
    gtk_widget_show(window);
    run_until(program, window, "hide");
    gtk_widget_destroy(window);
    theme_free(theme);
    return program->options->chosen && !program->told_to_end;
}

static void on_quit_answer(GtkDialog *prompt, int response, gboolean *quit)
{
    *quit = response == GTK_RESPONSE_ACCEPT;
}

/* Play goes on behind the question. */
static gboolean may_quit(Program *program, GtkWidget *window, App *app)
{
    g_autoptr(GError) loss = NULL;
    if (program->told_to_end || app_check_saved(app, &loss))
        return TRUE;
    g_autofree char *detail = text_clean(loss->message);
    g_autoptr(GtkDialog) prompt =
        g_object_ref(prompt_new(window, _("Quit without saving?"), detail));
    gboolean quit = FALSE;
    prompt_add_destructive(prompt, _("_Quit Anyway"), GTK_RESPONSE_ACCEPT);
    g_signal_connect(prompt, "response", G_CALLBACK(on_quit_answer), &quit);
    g_signal_connect_swapped(prompt, "response", G_CALLBACK(g_main_loop_quit), program->loop);
    gtk_widget_show(GTK_WIDGET(prompt));
    run_until(program, window, "done");
    gtk_widget_destroy(GTK_WIDGET(prompt));
    return quit || program->told_to_end;
}

/* Returns what switching_take_handover does. */
static Handover *run_window(Program *program, GtkWidget *window, App *app)
{
    g_auto(GStrv) files = g_steal_pointer(&program->files);
    g_autoptr(GError) trouble = g_steal_pointer(&program->trouble);
    if (files)
        file_actions_open_as(window, files, g_steal_pointer(&program->encoding));
    if (trouble)
        widget_act(window, "win.fail", trouble->message);
    program->app = app;
    Handover *handover;
    do {
        run_until(program, window, "done");
        handover = switching_take_handover(app->switching);
    } while (!handover && !may_quit(program, window, app));
    program->app = NULL;
    gtk_window_get_position(GTK_WINDOW(window), &program->last.x, &program->last.y);
    program->last.width = gtk_widget_get_allocated_width(window);
    return handover;
}

/* One player's time at the window. `handover` is set if another's is to follow. */
static gboolean play(Program *program, Handover **handover, GError **error)
{
    g_autoptr(App) app = app_new(program->options, error);
    if (!app)
        return FALSE;
    reports_attach(app);
    GtkWidget *window = main_window_open(app, program->settings);
    if (program->last.width)
        gtk_window_move(GTK_WINDOW(window), program->last.x, program->last.y);
    gboolean joined = app_join(app, error);
    if (joined)
        *handover = run_window(program, window, app);
    gtk_widget_destroy(window);
    if (joined)
        app_leave(app);
    if (joined && !*handover)
        app_check_saved(app, &program->loss);
    return joined;
}

static gboolean play_in_turn(Program *program, GError **error)
{
    g_autoptr(FileService) service = file_service_new(on_files, program);
    if (!app_options_check(program->options, error))
        return FALSE;
    gboolean only_files = program->files && !app_options_name_player(program->options);
    if (profiles_should_ask(program->options) && !ask_who(program))
        return TRUE;
    if (only_files)
        profiles_stay_in_room(program->options);
    while (!program->told_to_end) {
        Handover *handover = NULL;
        if (!play(program, &handover, error))
            return FALSE;
        if (!handover)
            break;
        handover_finish(handover, program->options, &program->trouble);
    }
    return TRUE;
}

static ExitStatus run(Program *program)
{
    g_autoptr(GError) error = NULL;
    if (play_in_turn(program, &error))
        return program->loss ? program_report(program->loss) : EXIT_DONE;
    ExitStatus status = program_report(error);
    /* Whoever started Parlour from a menu never sees stderr. */
    if (status != EXIT_USAGE) {
        GtkWidget *dialog = dialog_failure(error);
        run_until(program, dialog, "response");
        gtk_widget_destroy(dialog);
    }
    return status;
}

/* Takes `files`. */
static ExitStatus run_with_signals(AppOptions *options, WindowSettings *settings, char **files,
                                   const char *encoding)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    Program program = {options, settings, loop, .files = files, .encoding = encoding};
    /* They stay, so that a late signal cannot cut the ending short; no loop runs after this. */
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_unix_signal_add(signals[i], on_signal, &program);
    ExitStatus status = run(&program);
    g_strfreev(program.files);
    g_clear_error(&program.trouble);
    g_clear_error(&program.loss);
    return status;
}

int main(int argc, char **argv)
{
    g_set_prgname(PACKAGE);
    program_init();
    g_set_application_name(PACKAGE_NAME);

    g_auto(AppOptions) options = {0};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) files = NULL;
    g_autofree char *encoding = NULL;
    gboolean version = FALSE;
    if (!parse_options(argc, argv, &options, &version, &files, &encoding, &error))
        return program_report(error);
    if (version) {
        printf("%s %s\n", PACKAGE, PACKAGE_VERSION);
        return EXIT_DONE;
    }
    if (files && !encoding && file_service_hand_over(files, &options))
        return EXIT_DONE;
    g_autofree char *theme = appearance_take_theme_variable();
    if (!open_display(&error))
        return program_report(error);
    g_autoptr(WindowSettings) settings = window_settings_new();
    Appearance *appearance = appearance_new(settings, theme);
    ExitStatus status = run_with_signals(&options, settings, g_steal_pointer(&files), encoding);
    appearance_free(appearance);
    return status;
}
