#include "ui/gtk/shell/application.h"

#include "src/app/app.h"
#include "src/app/switching/switching.h"
#include "src/profile/profiles.h"
#include "src/view/reports.h"
#include "ui/gtk/keys/shortcuts.h"
#include "ui/gtk/library/actions.h"
#include "ui/gtk/preferences/appearance.h"
#include "ui/gtk/preferences/stored-settings.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/shell/file-service.h"
#include "ui/gtk/shell/window.h"
#include "ui/gtk/who/who.h"
#include "ui/gtk/widgets/app-id.h"

#include <glib-unix.h>
#include <signal.h>

G_DECLARE_FINAL_TYPE(Application, application, PARLOUR, APPLICATION, GtkApplication)

/* What follows once the window that is up has done its job. */
typedef void (*Step)(Application *self);

struct _Application {
    GtkApplication parent;
    Launch *launch;
    GSettings *settings;
    Appearance *appearance;
    Theme *theme;
    FileService *service;

    GtkWidget *window; /* whichever is up */
    App *app;          /* NULL unless that is the main window */
    GtkWidget *prompt; /* asks whether to quit without saving; NULL unless it is up */
    Step next;
    guint step_source;
    gboolean must_end;   /* without another question */
    gboolean only_files; /* whether it was started just to show them */
    gboolean has_played;
    GdkPoint place; /* of the last player's window */
    ExitStatus status;
};

G_DEFINE_FINAL_TYPE(Application, application, GTK_TYPE_APPLICATION)

static void finish_playing(Application *self);

void launch_clear(Launch *launch)
{
    g_clear_pointer(&launch->preload, preload_finish);
    app_options_clear(&launch->options);
    g_strfreev(launch->files);
    g_free(launch->encoding);
    g_free(launch->theme);
}

/* The source counts as pending until the step is over, since app_leave runs the main loop. */
static gboolean take_step(gpointer data)
{
    Application *self = data;
    self->next(self);
    self->step_source = 0;
    return G_SOURCE_REMOVE;
}

/* A step ends the window and the App whose signal calls for it, and so waits for the main loop. */
static void proceed(Application *self)
{
    if (!self->step_source && self->window)
        self->step_source = g_idle_add_full(G_PRIORITY_HIGH, take_step, self, NULL);
}

static void wait_for(Application *self, GtkWidget *window, const char *signal, Step next)
{
    self->window = window;
    self->next = next;
    g_signal_connect_swapped(window, signal, G_CALLBACK(proceed), self);
}

/* Before any window is made. */
static void finish_preloading(Application *self)
{
    g_clear_pointer(&self->launch->preload, preload_finish);
}

static void close_window(Application *self)
{
    GtkWidget *window = g_steal_pointer(&self->window);
    if (window)
        gtk_widget_destroy(window);
}

static void end(Application *self)
{
    close_window(self);
    g_application_quit(G_APPLICATION(self));
}

static void end_in_failure(Application *self, const GError *error)
{
    close_window(self);
    finish_preloading(self);
    self->status = program_report(error);
    /* Whoever started Parlour from a menu never sees stderr. */
    if (self->status == EXIT_USAGE || self->must_end)
        end(self);
    else
        wait_for(self, dialog_failure(error), "response", end);
}

static void open_waiting_files(Application *self)
{
    g_auto(GStrv) files = g_steal_pointer(&self->launch->files);
    g_autofree char *encoding = g_steal_pointer(&self->launch->encoding);
    if (files && self->app)
        file_actions_open_as(self->window, files, encoding);
}

/* `trouble`, which may be NULL, is from the change of player. */
static void start_playing(Application *self, const GError *trouble)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(App) app = app_new(&self->launch->options, &error);
    if (app) {
        reports_attach(app);
        finish_preloading(self);
        wait_for(self, main_window_new(GTK_APPLICATION(self), app, self->settings, self->theme),
                 "done", finish_playing);
    }
    if (!app || !app_join(app, &error)) {
        end_in_failure(self, error);
        return;
    }
    self->app = g_steal_pointer(&app);
    if (self->has_played)
        gtk_window_move(GTK_WINDOW(self->window), self->place.x, self->place.y);
    gtk_widget_show(self->window);
    open_waiting_files(self);
    if (trouble)
        toast_fail(self->window, trouble->message);
}

static void on_quit_answer(Application *self, int response)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return;
    self->must_end = TRUE;
    proceed(self);
}

/* Play goes on behind the question. */
static gboolean may_quit(Application *self)
{
    g_autoptr(GError) loss = NULL;
    if (self->must_end || app_check_saved(self->app, &loss))
        return TRUE;
    if (self->prompt)
        return FALSE;
    self->prompt = dialog_unsaved(GTK_WINDOW(self->window), loss);
    g_signal_connect(self->prompt, "destroy", G_CALLBACK(gtk_widget_destroyed), &self->prompt);
    g_signal_connect_swapped(self->prompt, "response", G_CALLBACK(on_quit_answer), self);
    return FALSE;
}

static void finish_playing(Application *self)
{
    Handover *handover = switching_take_handover(self->app->switching);
    if (!handover && !may_quit(self))
        return;
    self->has_played = TRUE;
    gtk_window_get_position(GTK_WINDOW(self->window), &self->place.x, &self->place.y);
    close_window(self);
    app_leave(self->app);

    g_autoptr(GError) error = NULL;
    if (!handover && !app_check_saved(self->app, &error))
        self->status = program_report(error);
    g_clear_object(&self->app);
    if (handover)
        handover_finish(handover, &self->launch->options, &error);
    if (handover && !self->must_end)
        start_playing(self, error);
    else
        end(self);
}

static void start_first_player(Application *self)
{
    if (self->only_files)
        profiles_stay_in_room(&self->launch->options);
    start_playing(self, NULL);
}

static void finish_asking(Application *self)
{
    close_window(self);
    if (self->launch->options.chosen && !self->must_end)
        start_first_player(self);
    else
        end(self);
}

/* Nobody's key or chat is touched until the answer. */
static void ask_who(Application *self)
{
    profiles_share_room(&self->launch->options);
    finish_preloading(self);
    GtkWidget *window = who_window_new_first(&self->launch->options);
    g_signal_connect(window, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
    gtk_widget_show(window);
    wait_for(self, window, "hide", finish_asking);
}

static gboolean is_playing_here(const Application *self, const char *player)
{
    g_autofree char *id = profiles_resolve(player);
    return self->app && g_strcmp0(id, switching_profile_id(self->app->switching)) == 0;
}

static gboolean on_files(char **paths, const char *player, const char *startup_id, gpointer data)
{
    Application *self = data;
    if (!self->window || (*player && !is_playing_here(self, player)))
        return FALSE;
    g_strfreev(self->launch->files);
    self->launch->files = g_strdupv(paths);
    g_clear_pointer(&self->launch->encoding, g_free);
    if (self->app)
        open_waiting_files(self);
    if (*startup_id)
        gtk_window_set_startup_id(GTK_WINDOW(self->window), startup_id);
    gtk_window_present(GTK_WINDOW(self->window));
    return TRUE;
}

static gboolean on_signal(gpointer data)
{
    Application *self = data;
    self->must_end = TRUE;
    proceed(self);
    return G_SOURCE_CONTINUE;
}

static void application_startup(GApplication *base)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    Application *self = PARLOUR_APPLICATION(base);
    G_APPLICATION_CLASS(application_parent_class)->startup(base);
    /* There is no window between one player's and the next. */
    g_application_hold(base);
    /* They stay, so that a late signal cannot cut the ending short; no loop runs after it. */
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_unix_signal_add(signals[i], on_signal, self);
    shortcuts_install(GTK_APPLICATION(self));
    GDBusConnection *bus = g_application_get_dbus_connection(base);
    if (bus) {
        g_dbus_connection_set_exit_on_close(bus, FALSE);
        self->service = file_service_new(bus, on_files, self);
    }

    g_autoptr(GError) error = NULL;
    AppOptions *options = &self->launch->options;
    if (!app_options_check(options, &error) || !(self->settings = stored_settings_open(&error))) {
        end_in_failure(self, error);
        return;
    }
    self->appearance = appearance_new(self->settings, self->launch->theme);
    self->theme = theme_new(gdk_screen_get_default());
    self->only_files = self->launch->files && !app_options_name_player(options);
    if (profiles_should_ask(options))
        ask_who(self);
    else
        start_first_player(self);
}

/* Only the desktop's call has anything left to do. */
static void application_activate(GApplication *base)
{
    GtkWidget *window = PARLOUR_APPLICATION(base)->window;
    if (window && g_main_depth() > 0)
        gtk_window_present(GTK_WINDOW(window));
}

static void application_shutdown(GApplication *base)
{
    Application *self = PARLOUR_APPLICATION(base);
    g_clear_pointer(&self->service, file_service_free);
    g_clear_pointer(&self->theme, theme_free);
    g_clear_pointer(&self->appearance, appearance_free);
    g_clear_object(&self->settings);
    G_APPLICATION_CLASS(application_parent_class)->shutdown(base);
}

static void application_class_init(ApplicationClass *klass)
{
    G_APPLICATION_CLASS(klass)->startup = application_startup;
    G_APPLICATION_CLASS(klass)->activate = application_activate;
    G_APPLICATION_CLASS(klass)->shutdown = application_shutdown;
}

static void application_init(Application *self)
{
}

ExitStatus application_run(Launch *launch)
{
    g_autoptr(Application) self = g_object_new(application_get_type(), "application-id", APP_ID,
                                               "flags", G_APPLICATION_NON_UNIQUE, NULL);
    self->launch = launch;
    /* GTK would look there for menus and icons, of which there are none. */
    g_application_set_resource_base_path(G_APPLICATION(self), NULL);
    return g_application_run(G_APPLICATION(self), 0, NULL) == 0 ? self->status : EXIT_FAILED;
}
