#include "ui/gtk/lobby/player-popover.h"

#include "src/view/lobby/players.h"
#include "ui/gtk/widgets/popover.h"

struct _PlayerPopover {
    GtkPopover parent;
    GtkLabel *name, *address, *ratings, *theirs, *ours;
    GtkWidget *warning, *message;
    GtkToggleButton *verified, *muted;
    App *app;
    Key key;
};

G_DEFINE_FINAL_TYPE(PlayerPopover, player_popover, GTK_TYPE_POPOVER)

static void update(gpointer widget)
{
    PlayerPopover *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PlayerDetails *player = player_details(pool, &self->key);
    if (!player)
        return;
    label_set(self->name, player->label);
    label_show(self->address, player->address);
    label_show(self->ratings, player->ratings);
    label_set_fingerprint(self->theirs, &player->key);
    label_set_fingerprint(self->ours, &player->own_key);
    gtk_widget_set_visible(self->warning, player->new_key);
    gtk_widget_set_visible(self->message, player->may_write);
    gtk_toggle_button_set_active(self->verified, player->verified);
    gtk_toggle_button_set_active(self->muted, player->muted);
}

static void on_toggled(PlayerPopover *self, GtkToggleButton *button)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PlayerDetails *player = player_details(pool, &self->key);
    gboolean verifies = button == self->verified;
    if (!player ||
        gtk_toggle_button_get_active(button) == (verifies ? player->verified : player->muted))
        return;
    widget_send(self, verifies ? &player->toggle_verified : &player->toggle_muted);
    update(self);
}

static void close_and_activate(PlayerPopover *self, const char *action)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    gtk_widget_hide(GTK_WIDGET(self));
    widget_activate_action(self, action, "s", pool_player(pool, &self->key));
}

static void on_message(PlayerPopover *self)
{
    close_and_activate(self, "win.message");
}

static void on_record(PlayerPopover *self)
{
    close_and_activate(self, "win.player-record");
}

static void on_block(PlayerPopover *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PlayerDetails *player = player_details(pool, &self->key);
    gtk_widget_hide(GTK_WIDGET(self));
    if (player)
        widget_send(self, &player->block);
}

static void player_popover_class_init(PlayerPopoverClass *klass)
{
    popover_class_prepare(klass);
    USE_TEMPLATE("lobby/player-popover.ui");
    BIND_CHILD(PlayerPopover, name);
    BIND_CHILD(PlayerPopover, address);
    BIND_CHILD(PlayerPopover, ratings);
    BIND_CHILD(PlayerPopover, theirs);
    BIND_CHILD(PlayerPopover, ours);
    BIND_CHILD(PlayerPopover, warning);
    BIND_CHILD(PlayerPopover, message);
    BIND_CHILD(PlayerPopover, verified);
    BIND_CHILD(PlayerPopover, muted);
    BIND_CALLBACK(on_toggled);
    BIND_CALLBACK(on_message);
    BIND_CALLBACK(on_record);
    BIND_CALLBACK(on_block);
}

static void player_popover_init(PlayerPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void player_popover_open(gpointer anchor, App *app, const Key *key)
{
    PlayerPopover *self = g_object_new(PARLOUR_TYPE_PLAYER_POPOVER, NULL);
    self->app = app;
    self->key = *key;
    widget_follow(self, app, update);
    popover_open(self, anchor);
}
