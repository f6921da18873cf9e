#include "ui/gtk/who/profile-popover.h"

#include "src/view/lobby/players.h"
#include "ui/gtk/who/naming.h"
#include "ui/gtk/widgets/popover.h"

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
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const OwnDetails *own = own_details(pool);
    gtk_widget_set_sensitive(self->name_controls, own->may_rename);
    gtk_widget_set_visible(self->name_locked, !own->may_rename);
    gtk_toggle_button_set_active(self->do_not_disturb, own->do_not_disturb);
    label_show(self->ratings, own->ratings);
    label_set_fingerprint(self->fingerprint, &own->key);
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
    widget_activate_action(self, "win.who", NULL);
}

static void on_do_not_disturb(ProfilePopover *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    if (gtk_toggle_button_get_active(self->do_not_disturb) == own_details(pool)->do_not_disturb)
        return;
    widget_send(self, &(Request){"dnd"});
    update(self);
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
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    gtk_entry_set_text(self->name, own_details(pool)->name);
    widget_follow(self, app, update);
    popover_open(self, anchor);
}
