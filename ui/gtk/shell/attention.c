#include "ui/gtk/shell/attention.h"

#include "src/view/shell/cues.h"
#include "ui/gtk/shell/desktop-notifications.h"
#include "ui/gtk/shell/sound.h"

struct Attention {
    GtkWindow *window;
    Toasts *toasts;
    App *app;
    GSettings *settings;
    Sound *sound;
    DesktopNotifications *notifications;
    CueHistory history;
};

static void notify(Attention *self, const Cue *cue)
{
    if (gtk_window_is_active(self->window) ||
        !g_settings_get_boolean(self->settings, "notifications"))
        return;
    desktop_notifications_show(self->notifications, cue->summary, cue->body);
    gtk_window_set_urgency_hint(self->window, TRUE);
}

static void carry_out(Attention *self, const Cue *cue)
{
    if (cue->sound)
        sound_play(self->sound, cue->sound);
    if (cue->summary)
        notify(self, cue);
    for (int i = 0; i < MOST_SPOKEN; i++)
        widget_announce(self->window, cue->spoken[i]);
    if (cue->outdates_refusal)
        toasts_show(self->toasts, TOAST_REFUSAL, NULL);
    if (cue->failure)
        toasts_show(self->toasts, TOAST_FAILURE, cue->failure);
    if (cue->warning)
        toasts_show(self->toasts, TOAST_WARNING, cue->warning);
    if (cue->news)
        toasts_show(self->toasts, TOAST_NEWS, cue->news);
}

void attention_bump(Attention *attention)
{
    g_autoptr(Pool) pool = pool_new(attention->app, AUDIENCE_OWNER);
    carry_out(attention, cue_for_bump(pool));
}

static void on_event(Attention *self, const Event *event)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    carry_out(self, cue_for_event(pool, &self->history, event));
}

static void on_changed(Attention *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    carry_out(self, cue_for_turn(pool, &self->history));
}

static void on_activity(Attention *self)
{
    if (!gtk_window_is_active(self->window))
        return;
    desktop_notifications_withdraw(self->notifications);
    gtk_window_set_urgency_hint(self->window, FALSE);
}

Attention *attention_new(GtkWindow *window, Toasts *toasts, App *app, GSettings *settings)
{
    Attention *self = g_new(Attention, 1);
    *self =
        (Attention){window, toasts, app, settings, sound_new(), desktop_notifications_new(window)};
    g_signal_connect_swapped(app, "event", G_CALLBACK(on_event), self);
    g_signal_connect_swapped(app, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_activity), self);
    return self;
}

void attention_free(Attention *attention)
{
    g_signal_handlers_disconnect_by_data(attention->app, attention);
    g_signal_handlers_disconnect_by_data(attention->window, attention);
    sound_free(attention->sound);
    desktop_notifications_free(attention->notifications);
    g_free(attention);
}

gboolean attention_sound_has_failed(const Attention *attention)
{
    return sound_has_failed(attention->sound);
}
