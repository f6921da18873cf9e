#include "src/app/app.h"

#include "src/app/assistant/assistant.h"
#include "src/app/challenges/challenges.h"
#include "src/app/chat/chat.h"
#include "src/app/games/games.h"
#include "src/app/guests/guests.h"
#include "src/app/library/library.h"
#include "src/app/ratings/ratings.h"
#include "src/app/roster/roster.h"
#include "src/app/switching/switching.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(App, app, G_TYPE_OBJECT)

static void repeat_event(App *app, const Event *event)
{
    g_signal_emit_by_name(app, "event", event);
}

static void repeat_changed(App *app)
{
    g_signal_emit_by_name(app, "changed");
}

static void on_profile_trouble(const char *message, gpointer data)
{
    Events *events = data;
    g_autofree char *clean = text_clean(message);
    events_tell(events, EVENT_ERROR, "%s", clean);
}

/* The message names the host's folders. */
static void on_guest_trouble(const char *message, gpointer events)
{
    events_tell(events, EVENT_ERROR, _("The host’s computer cannot save your games just now."));
}

static void on_setting_changed(gpointer data)
{
    Events *events = data;
    events_changed(events);
}

/* Signals reach the parts in this order. */
static void make_parts(App *app, const AppOptions *options)
{
    app->roster = roster_new(app->events, app->settings, app->network, options);
    app->games = games_new(app->events, app->settings, app->network, app->roster);
    app->chat = chat_new(app->events, app->settings, app->network, app->roster, app->games);
    app->challenges =
        challenges_new(app->events, app->settings, app->network, app->roster, app->games);
    app->tournaments = tournaments_new(app->events, app->settings, app->network, app->roster,
                                       app->games, app->challenges);
    app->ratings = ratings_new(app->events, app->settings);
    app->library = library_new(app->events, settings_store(app->settings), app->games);
    app->assistant = assistant_new(app->events, app->settings, app->games);
    app->guests =
        guests_new(app->events, app->settings, app->network, app->roster, app->games, options);
    app->switching =
        switching_new(app->events, app->settings, app->roster, app->games, app->guests);
    games_start(app->games);
}

static void free_parts(App *app)
{
    switching_free(app->switching);
    guests_free(app->guests);
    assistant_free(app->assistant);
    library_free(app->library);
    ratings_free(app->ratings);
    tournaments_free(app->tournaments);
    g_object_unref(app->challenges);
    chat_free(app->chat);
    g_object_unref(app->games);
    g_object_unref(app->roster);
}

App *app_new(const AppOptions *options, GError **error)
{
    const SettingsHandlers handlers = {options->guests_root ? on_guest_trouble : on_profile_trouble,
                                       on_setting_changed};
    if (!app_options_check(options, error))
        return NULL;
    g_autoptr(App) app = g_object_new(PARLOUR_TYPE_APP, NULL);
    app->settings = settings_new(options, &handlers, app->events, error);
    if (app->settings)
        app->network = network_new(app->events, app->settings, options, error);
    if (!app->network)
        return NULL;
    make_parts(app, options);
    return g_steal_pointer(&app);
}

gboolean app_join(App *app, GError **error)
{
    if (!network_start(app->network, error))
        return FALSE;
    roster_announce_self(app->roster);
    network_warn_of_port(app->network);
    chat_resend_waiting(app->chat);
    tournaments_start(app->tournaments);
    guests_start(app->guests);
    return TRUE;
}

void app_leave(App *app)
{
    if (events_are_closed(app->events))
        return;
    events_close(app->events);
    network_stop(app->network);
    challenges_stop(app->challenges);
    assistant_stop(app->assistant);
    store_wait_for_lock(settings_store(app->settings));
    tournaments_stop(app->tournaments);
    games_stop(app->games);
    mesh_leave(network_mesh(app->network));
    guests_stop(app->guests);
}

gboolean app_check_saved(App *app, GError **error)
{
    return profile_check_saved(settings_profile(app->settings), error);
}

static void app_finalize(GObject *object)
{
    App *app = PARLOUR_APP(object);
    if (app->network) {
        app_leave(app);
        free_parts(app);
        g_object_unref(app->network);
    }
    events_close(app->events);
    g_clear_pointer(&app->settings, settings_free);
    g_object_unref(app->events);
    G_OBJECT_CLASS(app_parent_class)->finalize(object);
}

static void app_class_init(AppClass *class)
{
    G_OBJECT_CLASS(class)->finalize = app_finalize;
    SIGNAL_NEW(class, "event", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "changed", 0);
}

static void app_init(App *app)
{
    app->events = events_new();
    g_signal_connect_swapped(app->events, "event", G_CALLBACK(repeat_event), app);
    g_signal_connect_swapped(app->events, "changed", G_CALLBACK(repeat_changed), app);
}
