#include "ui/gtk/lobby/player-popover.h"

#include "src/app/chat/chat.h"
#include "ui/gtk/widgets/popover.h"
#include "ui/gtk/widgets/rating-label.h"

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
    const Player *player = roster_player(self->app->roster, &self->key);
    if (!player)
        return;
    label_set(self->name, player->label);
    label_show(self->address, player->address);
    label_set_all_ratings(self->ratings, self->app, &self->key);
    label_set_fingerprint(self->theirs, &self->key);
    label_set_fingerprint(self->ours, &roster_self(self->app->roster)->key);
    gtk_widget_set_visible(self->warning, player->new_key);
    gtk_widget_set_visible(self->message, chat_allows(self->app->chat, SCOPE_PRIVATE));
    gtk_toggle_button_set_active(self->verified, player->verified);
    gtk_toggle_button_set_active(self->muted, player->muted);
}

static void on_toggled(PlayerPopover *self, GtkToggleButton *button)
{
    const Player *player = roster_player(self->app->roster, &self->key);
    gboolean on = gtk_toggle_button_get_active(button);
    g_autoptr(GError) error = NULL;
    if (player && button == self->verified && on != player->verified)
        roster_set_verified(self->app->roster, &self->key, on, &error);
    else if (player && button == self->muted && on != player->muted)
        roster_set_muted(self->app->roster, &self->key, on, &error);
    widget_report(self, error);
    if (error)
        update(self);
}

static void close_and_act(PlayerPopover *self, const char *action)
{
    Hex hex = key_hex(&self->key);
    gtk_widget_hide(GTK_WIDGET(self));
    widget_act(self, action, hex.text);
}

static void on_message(PlayerPopover *self)
{
    close_and_act(self, "win.message");
}

static void on_record(PlayerPopover *self)
{
    close_and_act(self, "games.player");
}

static void on_block(PlayerPopover *self)
{
    close_and_act(self, "lobby.block");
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
