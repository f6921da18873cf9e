#include "ui/gtk/library/game-pane.h"

struct _GamePane {
    GtkBox parent;
    GtkWidget *players, *black, *white, *delete;
    Replay *replay;
    gint64 row;
};

G_DEFINE_FINAL_TYPE(GamePane, game_pane, GTK_TYPE_BOX)

Replay *game_pane_replay(GamePane *self)
{
    return self->replay;
}

gint64 game_pane_row(GamePane *self)
{
    return self->row;
}

static void game_pane_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_GAME_PANE(widget)->replay));
}

static void game_pane_class_init(GamePaneClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = game_pane_grab_focus;
    g_type_ensure(PARLOUR_TYPE_REPLAY);
    USE_TEMPLATE("library/game-pane.ui");
    BIND_CHILD(GamePane, players);
    BIND_CHILD(GamePane, black);
    BIND_CHILD(GamePane, white);
    BIND_CHILD(GamePane, delete);
    BIND_CHILD(GamePane, replay);
}

static void game_pane_init(GamePane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GamePane *game_pane_new(App *app, const ShownGame *shown)
{
    GamePane *self = g_object_new(PARLOUR_TYPE_GAME_PANE, NULL);
    self->row = shown ? shown->row : 0;
    replay_attach(self->replay, app);
    gtk_widget_set_visible(self->delete, self->row != 0);
    gtk_widget_set_visible(self->players, shown != NULL);
    if (!shown)
        return self;
    button_bind(self->black, &shown->players[COLOUR_BLACK]);
    button_bind(self->white, &shown->players[COLOUR_WHITE]);
    replay_set(self->replay, shown->game, shown->row);
    replay_set_own_colour(self->replay, shown->own);
    return self;
}
