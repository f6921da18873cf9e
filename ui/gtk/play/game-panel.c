#include "ui/gtk/play/game-panel.h"

#include "src/app/assistant/assistant.h"
#include "src/app/challenges/challenges.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "ui/gtk/play/move-list.h"
#include "ui/gtk/play/seat-card.h"
#include "ui/gtk/widgets/help-page.h"

#include <glib/gi18n.h>

struct _GamePanel {
    GtkBox parent;
    GtkLabel *game;
    GtkWidget *help;
    SeatCard *far, *near;
    MoveList *moves;
    GtkWidget *deeds, *takeback, *draw, *resign, *abort;
    GtkWidget *local_deeds, *undo, *restart, *endings, *local_draw, *hint, *line;
    GtkToggleButton *keep_playing;
    App *app;
};

G_DEFINE_FINAL_TYPE(GamePanel, game_panel, GTK_TYPE_BOX)

/* A button that cannot be used says why in its tooltip. */
static void allow(GtkWidget *button, App *app, const char *command)
{
    g_autoptr(GError) error = NULL;
    gtk_widget_set_sensitive(button, command_may(app, AUDIENCE_OWNER, &(Request){command}, &error));
    widget_set_tooltip(button, error ? error->message : NULL);
}

static void update_deeds(GamePanel *self, const Session *session)
{
    gboolean abortable = session_may_sign(session, ENTRY_ABORT, NULL);
    allow(self->takeback, self->app, "takeback");
    allow(self->draw, self->app, "draw");
    allow(self->resign, self->app, "resign");
    gtk_widget_set_visible(self->takeback, !header_is_paired(match_header(session_match(session))));
    /* Abort asks no question, so it stays away from the place of Resign, which does. */
    gtk_widget_set_visible(self->abort, abortable);
    gtk_widget_set_visible(self->draw, !abortable);
}

static void update_local_deeds(GamePanel *self, const Session *session)
{
    gboolean active = session_state(session) == SESSION_ACTIVE;
    allow(self->undo, self->app, "takeback");
    gtk_widget_set_visible(self->restart, active);
    gtk_widget_set_visible(self->hint, active);
    gtk_widget_set_sensitive(self->hint, assistant_may_ask_hint(self->app->assistant, NULL));
    gtk_widget_set_visible(self->line, assistant_winning_hint(self->app->assistant) != NULL);
    gtk_widget_set_visible(self->endings, active);
    gtk_widget_set_visible(self->local_draw, session_is_shared(session));
}

/* The cards keep their places through a swap, and from turn to turn at a shared keyboard. */
static Colour near_seat(const Session *session)
{
    if (session_is_shared(session))
        return match_header(session_match(session))->challenger;
    return session_is_watched(session) ? COLOUR_BLACK : session_seat(session);
}

static void update(gpointer widget)
{
    GamePanel *self = widget;
    const Session *session = games_session(self->app->games);
    if (!session)
        return;
    label_set(self->game, _(match_header(session_match(session))->terms.game->title));
    seat_card_set(self->near, self->app, near_seat(session));
    seat_card_set(self->far, self->app, colour_other(near_seat(session)));
    move_list_set(self->moves, session_match(session));

    gtk_widget_set_visible(self->deeds, games_is_playing(self->app->games));
    if (games_is_playing(self->app->games))
        update_deeds(self, session);
    gtk_widget_set_visible(self->local_deeds, session_is_local(session));
    if (session_is_local(session))
        update_local_deeds(self, session);

    gboolean keep = challenges_keep_playing(self->app->challenges);
    gtk_toggle_button_set_active(self->keep_playing, keep);
    gtk_widget_set_visible(GTK_WIDGET(self->keep_playing),
                           session_opponent(session) &&
                               !header_is_paired(match_header(session_match(session))) &&
                               (keep || session_state(session) == SESSION_OVER));
}

void game_panel_show_help(GamePanel *self)
{
    help_popover_open(self->help,
                      &match_header(session_match(games_session(self->app->games)))->terms);
}

/* Each button is named for its action, and after a colon its target. */
static void on_deed(GamePanel *self, GtkWidget *button)
{
    g_auto(GStrv) parts = g_strsplit(gtk_widget_get_name(button), ":", 2);
    widget_act(self, parts[0], parts[1]);
}

static void on_keep_playing(GamePanel *self)
{
    gboolean on = gtk_toggle_button_get_active(self->keep_playing);
    if (on != challenges_keep_playing(self->app->challenges))
        challenges_set_keep_playing(self->app->challenges, on);
}

static void game_panel_class_init(GamePanelClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_SEAT_CARD);
    g_type_ensure(PARLOUR_TYPE_MOVE_LIST);
    USE_TEMPLATE("play/game-panel.ui");
    BIND_CHILD(GamePanel, far);
    BIND_CHILD(GamePanel, near);
    BIND_CHILD(GamePanel, moves);
    BIND_CHILD(GamePanel, deeds);
    BIND_CHILD(GamePanel, takeback);
    BIND_CHILD(GamePanel, draw);
    BIND_CHILD(GamePanel, resign);
    BIND_CHILD(GamePanel, abort);
    BIND_CHILD(GamePanel, keep_playing);
    BIND_CHILD(GamePanel, game);
    BIND_CHILD(GamePanel, help);
    BIND_CHILD(GamePanel, local_deeds);
    BIND_CHILD(GamePanel, undo);
    BIND_CHILD(GamePanel, restart);
    BIND_CHILD(GamePanel, endings);
    BIND_CHILD(GamePanel, local_draw);
    BIND_CHILD(GamePanel, hint);
    BIND_CHILD(GamePanel, line);
    BIND_CALLBACK(on_deed);
    BIND_CALLBACK(on_keep_playing);
}

static void game_panel_init(GamePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *game_panel_new(App *app)
{
    GamePanel *self = g_object_new(PARLOUR_TYPE_GAME_PANEL, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
