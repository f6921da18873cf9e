#include "ui/gtk/shell/attention.h"

#include "src/app/games/games.h"
#include "ui/gtk/shell/desktop-notifications.h"
#include "ui/gtk/shell/screen-reader.h"
#include "ui/gtk/shell/sound.h"

#include <glib/gi18n.h>

struct Alerts {
    GtkWindow *window;
    App *app;
    WindowSettings *settings;
    Speaker *speaker;
    Notifier *notifier;
    Announcer *announcer;
    gboolean moved; /* whether a game has started or moved on since the last change */
};

static const struct {
    const char *sound;
    gboolean notifies;
} responses[EVENT_QUIT + 1] = {
    [EVENT_CHAT] = {"message", TRUE},
    [EVENT_CHALLENGE] = {"message-new-instant", TRUE},
    [EVENT_STRANGER] = {"message-new-instant", TRUE},
    [EVENT_OFFER] = {"message-new-instant", TRUE},
    [EVENT_START] = {"service-login", FALSE},
    [EVENT_MOVE] = {"audio-volume-change", FALSE},
    [EVENT_END] = {"complete", FALSE},
    [EVENT_CLAIMABLE] = {NULL, TRUE},
    [EVENT_LOW_TIME] = {"dialog-warning", TRUE},
    [EVENT_PAIRED] = {"message-new-instant", TRUE},
};

static void notify(Alerts *alerts, const char *summary, const char *body)
{
    if (gtk_window_is_active(alerts->window) ||
        !window_settings_is_on(alerts->settings, "notifications"))
        return;
    notifier_show(alerts->notifier, summary, body);
    gtk_window_set_urgency_hint(alerts->window, TRUE);
}

static void sound(Alerts *alerts, const char *name)
{
    if (name && settings_sound(alerts->app->settings))
        speaker_play(alerts->speaker, name);
}

void alerts_bump(Alerts *alerts)
{
    sound(alerts, "bell");
}

static void on_event(Alerts *alerts, const Event *event)
{
    if (event->kind == EVENT_CHAT && (event->scope != SCOPE_PRIVATE || !event->player))
        return;
    if (event->kind == EVENT_START || event->kind == EVENT_MOVE || event->kind == EVENT_UNDO)
        alerts->moved = TRUE;
    sound(alerts, responses[event->kind].sound);
    if (responses[event->kind].notifies)
        notify(alerts, event->kind == EVENT_CHAT ? event->player->label : PACKAGE_NAME,
               event->text);
}

/* Whose turn it is only settles after the events: a forced pass follows its move at once. */
static void on_changed(Alerts *alerts)
{
    const Session *session = games_session(alerts->app->games);
    if (!alerts->moved || !session || !session_opponent(session) || !session_is_my_turn(session))
        return;
    alerts->moved = FALSE;
    const Header *header = match_header(session_match(session));
    /* Translators: a game, such as Reversi, and the opponent's name. */
    g_autofree char *body = g_strdup_printf(_("%s with %s"), _(header->terms.game->title),
                                            header->names[colour_other(session_seat(session))]);
    notify(alerts, _("Your turn"), body);
}

static void on_activity(Alerts *alerts)
{
    if (!gtk_window_is_active(alerts->window))
        return;
    notifier_withdraw(alerts->notifier);
    gtk_window_set_urgency_hint(alerts->window, FALSE);
}

Alerts *alerts_new(GtkWindow *window, App *app, WindowSettings *settings)
{
    Alerts *alerts = g_new(Alerts, 1);
    *alerts = (Alerts){
        window, app, settings, speaker_new(), notifier_new(window), announcer_new(window, app)};
    g_signal_connect_swapped(app, "event", G_CALLBACK(on_event), alerts);
    g_signal_connect_swapped(app, "changed", G_CALLBACK(on_changed), alerts);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_activity), alerts);
    return alerts;
}

void alerts_free(Alerts *alerts)
{
    g_signal_handlers_disconnect_by_data(alerts->app, alerts);
    g_signal_handlers_disconnect_by_data(alerts->window, alerts);
    speaker_free(alerts->speaker);
    announcer_free(alerts->announcer);
    notifier_free(alerts->notifier);
    g_free(alerts);
}

gboolean alerts_sound_has_failed(const Alerts *alerts)
{
    return speaker_has_failed(alerts->speaker);
}
