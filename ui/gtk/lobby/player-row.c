#include "ui/gtk/lobby/player-row.h"

#include "src/app/games/games.h"
#include "ui/gtk/lobby/player-popover.h"
#include "ui/gtk/lobby/terms-popover.h"
#include "ui/gtk/widgets/avatar.h"
#include "ui/gtk/widgets/rating-label.h"

#include <glib/gi18n.h>

typedef enum { MEET_NOT, MEET_CHALLENGE, MEET_JOIN, MEET_WATCH } Meeting;

static const struct {
    const char *label, *action;
} meetings[] = {
    [MEET_CHALLENGE] = {N_("Challenge"), NULL},
    [MEET_JOIN] = {N_("Join"), "lobby.join"},
    [MEET_WATCH] = {N_("Watch"), "lobby.watch"},
};

struct _PlayerRow {
    GtkListBoxRow parent;
    Avatar *avatar;
    GtkLabel *name, *rating, *status;
    GtkWidget *bot, *warning, *more;
    GtkButton *meet;
    App *app;
    Key key;
    int rank;
    Meeting meeting;
};

G_DEFINE_FINAL_TYPE(PlayerRow, player_row, GTK_TYPE_LIST_BOX_ROW)

static Meeting meeting_with(App *app, const Player *player)
{
    if (games_is_playing(app->games))
        return MEET_NOT;
    switch (player->status) {
    case STATUS_FREE:
        return MEET_CHALLENGE;
    case STATUS_WAITING:
        return player->table.game ? MEET_JOIN : MEET_CHALLENGE;
    case STATUS_PLAYING:
        return player->playing ? MEET_WATCH : MEET_NOT;
    default:
        return MEET_NOT;
    }
}

/* NULL unless they play a game or wait for one. */
static const Game *game_of(const Player *player)
{
    return player->status == STATUS_WAITING ? player->table.game : player->playing;
}

void player_row_update(PlayerRow *self, const Player *player, int rank)
{
    g_autofree char *status = player_describe(player);
    avatar_set(self->avatar, &player->key, player->name);
    avatar_set_status(self->avatar, player->status);
    label_set(self->name, player->label);
    label_set_rating(self->rating, ratings_find(self->app->ratings, &player->key, game_of(player)));
    label_set(self->status, status);
    widget_set_spoken_name(self, player->label);
    gtk_widget_set_visible(self->bot, player->bot != 0);
    gtk_widget_set_visible(self->warning, player->new_key);

    self->meeting = meeting_with(self->app, player);
    gtk_widget_set_visible(GTK_WIDGET(self->meet), self->meeting != MEET_NOT);
    if (self->meeting != MEET_NOT)
        button_set(self->meet, _(meetings[self->meeting].label));
    widget_set_class(self->meet, "accent", self->meeting == MEET_JOIN);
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
    const Player *player = roster_player(self->app->roster, &self->key);
    Hex hex = key_hex(&self->key);
    if (meetings[self->meeting].action)
        widget_act(self, meetings[self->meeting].action, hex.text);
    else if (player)
        terms_popover_open(self->meet, self->app, player);
}

static void on_more(PlayerRow *self)
{
    player_popover_open(self->more, self->app, &self->key);
}

void player_row_open(PlayerRow *self)
{
    if (self->meeting == MEET_CHALLENGE)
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
