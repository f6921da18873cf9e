#include "ui/gtk/library/game-view.h"

#include "src/view/library/summary.h"
#include "ui/gtk/library/button-act.h"

struct _GameView {
    GtkBox parent;
    GtkWidget *players, *black, *white, *delete;
    Replay *replay;

    App *app;
    LibraryGame *game;
    gint64 row;
};

G_DEFINE_FINAL_TYPE(GameView, game_view, GTK_TYPE_BOX)

static void on_player(GameView *self, GtkWidget *button)
{
    Colour colour = button == self->black ? COLOUR_BLACK : COLOUR_WHITE;
    g_autofree char *name = summary_name(self->game->saved, colour);
    Key key = self->game->opponent;
    g_signal_emit_by_name(self, "player", name,
                          self->game->own == colour_other(colour) ? &key : NULL);
}

static void delete_game(GameView *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_array_append_val(rows, self->row);
    if (library_delete_games(self->app->library, rows, &error))
        widget_act(self, "games.back", NULL);
    else
        widget_report(self, error);
}

Replay *game_view_replay(GameView *self)
{
    return self->replay;
}

static void game_view_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_GAME_VIEW(widget)->replay));
}

static void game_view_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_GAME_VIEW(object)->game, library_game_free);
    G_OBJECT_CLASS(game_view_parent_class)->finalize(object);
}

static void game_view_class_init(GameViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = game_view_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = game_view_grab_focus;
    g_signal_new("player", PARLOUR_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
    g_type_ensure(PARLOUR_TYPE_REPLAY);
    USE_TEMPLATE("library/game-view.ui");
    BIND_CHILD(GameView, players);
    BIND_CHILD(GameView, black);
    BIND_CHILD(GameView, white);
    BIND_CHILD(GameView, delete);
    BIND_CHILD(GameView, replay);
    BIND_CALLBACK(on_player);
    BIND_CALLBACK(delete_game);
    BIND_CALLBACK(button_act);
}

static void game_view_init(GameView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_player(GameView *self, GtkWidget *button, Colour colour)
{
    g_autofree char *name = summary_name(self->game->saved, colour);
    label_set(GTK_LABEL(gtk_bin_get_child(GTK_BIN(button))), name);
    gtk_widget_set_sensitive(button, self->row && *self->game->saved->facts.names[colour]);
}

GameView *game_view_new(App *app, LibraryGame *game, gint64 row)
{
    GameView *self = g_object_new(PARLOUR_TYPE_GAME_VIEW, NULL);
    self->app = app;
    self->game = game;
    self->row = row;
    replay_attach(self->replay, app);
    gtk_widget_set_visible(self->delete, row != 0);
    gtk_widget_set_visible(self->players, game != NULL);
    if (!game)
        return self;
    show_player(self, self->black, COLOUR_BLACK);
    show_player(self, self->white, COLOUR_WHITE);
    replay_set(self->replay, game->saved, row);
    replay_set_own_colour(self->replay, library_viewer(app->library, game));
    return self;
}
