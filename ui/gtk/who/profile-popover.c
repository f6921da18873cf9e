#include "ui/gtk/who/profile-popover.h"

#include "ui/gtk/who/naming.h"
#include "ui/gtk/widgets/popover.h"
#include "ui/gtk/widgets/rating-label.h"

struct _ProfilePopover {
    GtkPopover parent;
    GtkEntry *name;
    GtkWidget *name_controls, *name_locked;
    GtkLabel *problem, *ratings, *fingerprint;
    GtkToggleButton *do_not_disturb;
    App *app;
};

G_DEFINE_FINAL_TYPE(ProfilePopover, profile_popover, GTK_TYPE_POPOVER)

static void update(gpointer widget)
{
    ProfilePopover *self = widget;
    gboolean locked = settings_is_locked(self->app->settings, SETTING_NAME);
    gtk_widget_set_sensitive(self->name_controls, !locked);
    gtk_widget_set_visible(self->name_locked, locked);
    gtk_toggle_button_set_active(self->do_not_disturb, roster_do_not_disturb(self->app->roster));
    label_set_all_ratings(self->ratings, self->app, &roster_self(self->app->roster)->key);
    label_set_fingerprint(self->fingerprint, &roster_self(self->app->roster)->key);
}

static void on_rename(ProfilePopover *self)
{
    g_autoptr(GError) error = NULL;
    if (naming_submit(self, self->app, gtk_entry_get_text(self->name), &error))
        gtk_popover_popdown(GTK_POPOVER(self));
    label_show(self->problem, error ? error->message : NULL);
}

static void on_switch(ProfilePopover *self)
{
    gtk_widget_hide(GTK_WIDGET(self));
    widget_act(self, "win.who", NULL);
}

static void on_do_not_disturb(ProfilePopover *self)
{
    gboolean on = gtk_toggle_button_get_active(self->do_not_disturb);
    g_autoptr(GError) error = NULL;
    if (on != roster_do_not_disturb(self->app->roster) &&
        !roster_set_do_not_disturb(self->app->roster, on, &error)) {
        widget_report(self, error);
        update(self);
    }
}

static void profile_popover_class_init(ProfilePopoverClass *klass)
{
    popover_class_prepare(klass);
    USE_TEMPLATE("who/profile-popover.ui");
    BIND_CHILD(ProfilePopover, name);
    BIND_CHILD(ProfilePopover, name_controls);
    BIND_CHILD(ProfilePopover, name_locked);
    BIND_CHILD(ProfilePopover, problem);
    BIND_CHILD(ProfilePopover, ratings);
    BIND_CHILD(ProfilePopover, fingerprint);
    BIND_CHILD(ProfilePopover, do_not_disturb);
    BIND_CALLBACK(on_rename);
    BIND_CALLBACK(on_switch);
    BIND_CALLBACK(on_do_not_disturb);
}

static void profile_popover_init(ProfilePopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void profile_popover_open(gpointer anchor, App *app)
{
    ProfilePopover *self = g_object_new(PARLOUR_TYPE_PROFILE_POPOVER, NULL);
    self->app = app;
    gtk_entry_set_text(self->name, roster_self(app->roster)->name);
    widget_follow(self, app, update);
    popover_open(self, anchor);
}
