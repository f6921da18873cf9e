/* What the main window does for a host. */
#include "src/app/guests/guests.h"
#include "src/view/invite/invite.h"
#include "ui/gtk/invite/invite-window.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/shell/window-private.h"

static void open_dialog(MainWindow *self)
{
    if (!self->invitation)
        dialog_attach(invite_window_new(GTK_WINDOW(self), self->app), GTK_WINDOW(self),
                      &self->invitation);
}

static void act_invite(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    widget_send(self, &(Request){"invite"});
    if (!invite_status(pool)) /* it was refused */
        return;
    open_dialog(self);
    gtk_window_present_with_time(GTK_WINDOW(self->invitation), gtk_get_current_event_time());
}

/* logind lets a desktop suspend in spite of its own user's locks, so the desktop is asked too. */
static void stay_awake(MainWindow *self, const char *reason)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    if (reason && !self->awake)
        self->awake_cookie = gtk_application_inhibit(application, GTK_WINDOW(self),
                                                     GTK_APPLICATION_INHIBIT_SUSPEND, reason);
    if (!reason && self->awake_cookie) {
        gtk_application_uninhibit(application, self->awake_cookie);
        self->awake_cookie = 0;
    }
    self->awake = reason != NULL;
}

static void update(gpointer widget)
{
    MainWindow *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Button button = invite_button(pool);
    button_bind(self->invite, &button);
    stay_awake(self, invite_reason_to_stay_awake(pool));
}

static void on_event(MainWindow *self, const Event *event)
{
    if (event->kind == EVENT_INVITE && g_strcmp0(event->word, INVITE_ASKED) == 0)
        open_dialog(self);
}

static void on_destroy(MainWindow *self)
{
    stay_awake(self, NULL);
}

void window_install_guests(MainWindow *self)
{
    static const GActionEntry actions[] = {{SHOW_INVITATION, act_invite}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "destroy", G_CALLBACK(on_destroy), NULL);
    widget_listen(self, self->app, G_CALLBACK(on_event));
    widget_follow(self, self->app, update);
}
