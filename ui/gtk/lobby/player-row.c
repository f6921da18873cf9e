#include "ui/gtk/lobby/player-row.h"

#include "ui/gtk/lobby/player-popover.h"
#include "ui/gtk/lobby/terms-popover.h"
#include "ui/gtk/widgets/avatar.h"
#include "ui/gtk/widgets/rating-label.h"

struct _PlayerRow {
    GtkListBoxRow parent;
    Avatar *avatar;
    GtkLabel *name, *rating, *status;
    GtkWidget *bot, *warning, *more;
    GtkButton *meet;
    App *app;
    Key key;
    int rank;
    gboolean challenges; /* whether the button opens the form for one */
};

G_DEFINE_FINAL_TYPE(PlayerRow, player_row, GTK_TYPE_LIST_BOX_ROW)

void player_row_update(PlayerRow *self, const PlayerView *player, int rank)
{
    avatar_set(self->avatar, &player->key, player->name);
    avatar_set_status(self->avatar, player->status);
    label_set(self->name, player->label);
    label_set_rating(self->rating, player->rating);
    label_set(self->status, player->doing);
    widget_set_spoken_name(self, player->label);
    gtk_widget_set_visible(self->bot, player->bot);
    gtk_widget_set_visible(self->warning, player->new_key);

    Button meet = player->meet;
    if (player->needs_terms)
        meet.request = (Request){0};
    button_bind(self->meet, &meet);
    self->challenges = player->needs_terms && meet.enabled;
    self->rank = rank;
}

int player_row_compare(GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
    return PARLOUR_PLAYER_ROW(a)->rank - PARLOUR_PLAYER_ROW(b)->rank;
}

const Key *player_row_key(PlayerRow *self)
{
    return &self->key;
}

static void on_meet(PlayerRow *self)
{
    if (self->challenges)
        terms_popover_open(self->meet, self->app, START_CHALLENGE, &self->key);
}

static void on_more(PlayerRow *self)
{
    player_popover_open(self->more, self->app, &self->key);
}

void player_row_open(PlayerRow *self)
{
    if (self->challenges)
        on_meet(self);
    else
        on_more(self);
}

static void player_row_class_init(PlayerRowClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("lobby/player-row.ui");
    BIND_CHILD(PlayerRow, avatar);
    BIND_CHILD(PlayerRow, name);
    BIND_CHILD(PlayerRow, rating);
    BIND_CHILD(PlayerRow, status);
    BIND_CHILD(PlayerRow, bot);
    BIND_CHILD(PlayerRow, warning);
    BIND_CHILD(PlayerRow, more);
    BIND_CHILD(PlayerRow, meet);
    BIND_CALLBACK(on_meet);
    BIND_CALLBACK(on_more);
}

static void player_row_init(PlayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

PlayerRow *player_row_new(App *app, const Key *key)
{
    PlayerRow *self = g_object_new(PARLOUR_TYPE_PLAYER_ROW, NULL);
    self->app = app;
    self->key = *key;
    return self;
}
