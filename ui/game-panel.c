#include "ui/game-panel.h"

#include "src/lobby/challenges.h"
#include "src/lobby/games.h"
#include "ui/move-list.h"
#include "ui/seat-card.h"

struct _GamePanel {
    GtkBox parent;
    SeatCard *far, *near;
    MoveList *moves;
    GtkWidget *deeds, *takeback, *draw, *resign, *abort;
    GtkToggleButton *keep_playing;
    Lobby *lobby;
};

G_DEFINE_FINAL_TYPE(GamePanel, game_panel, GTK_TYPE_BOX)

/* A button that cannot be used says why in its tooltip. */
static void allow(GtkWidget *button, const Session *session, Deed deed)
{
    g_autoptr(GError) error = NULL;
    gtk_widget_set_sensitive(button, session_may(session, deed, &error));
    g_autofree char *shown = gtk_widget_get_tooltip_text(button);
    const char *reason = error ? error->message : NULL;
    if (g_strcmp0(shown, reason) != 0)
        gtk_widget_set_tooltip_text(button, reason);
}

static void update_deeds(GamePanel *self, const Session *session)
{
    gboolean abortable = session_may(session, DEED_ABORT, NULL);
    allow(self->takeback, session, DEED_TAKEBACK);
    allow(self->draw, session, DEED_DRAW);
    allow(self->resign, session, DEED_RESIGN);
    /* Abort asks no question, so it stays away from the place of Resign, which does. */
    gtk_widget_set_visible(self->abort, abortable);
    gtk_widget_set_visible(self->draw, !abortable);
}

static void update(gpointer widget)
{
    GamePanel *self = widget;
    const Session *session = lobby_session(self->lobby);
    if (!session)
        return;
    gboolean seated = session_seat(session) != COLOUR_NONE;
    Colour near = seated ? session_seat(session) : COLOUR_BLACK;
    seat_card_set(self->near, self->lobby, near);
    seat_card_set(self->far, self->lobby, colour_other(near));
    move_list_set(self->moves, session_match(session));

    gboolean live = seated && session_state(session) == SESSION_ACTIVE;
    gtk_widget_set_visible(self->deeds, live);
    if (live)
        update_deeds(self, session);

    gboolean keep = lobby_keep_playing(self->lobby);
    gtk_toggle_button_set_active(self->keep_playing, keep);
    gtk_widget_set_visible(GTK_WIDGET(self->keep_playing),
                           seated && (keep || session_state(session) == SESSION_OVER));
}

/* Each button is named for its action. */
static void on_deed(GamePanel *self, GtkWidget *button)
{
    widget_act(self, gtk_widget_get_name(button), NULL);
}

static void on_keep_playing(GamePanel *self)
{
    gboolean on = gtk_toggle_button_get_active(self->keep_playing);
    if (on != lobby_keep_playing(self->lobby))
        lobby_set_keep_playing(self->lobby, on);
}

static void game_panel_class_init(GamePanelClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_SEAT_CARD);
    g_type_ensure(PARLOUR_TYPE_MOVE_LIST);
    USE_TEMPLATE("game-panel.ui");
    BIND_CHILD(GamePanel, far);
    BIND_CHILD(GamePanel, near);
    BIND_CHILD(GamePanel, moves);
    BIND_CHILD(GamePanel, deeds);
    BIND_CHILD(GamePanel, takeback);
    BIND_CHILD(GamePanel, draw);
    BIND_CHILD(GamePanel, resign);
    BIND_CHILD(GamePanel, abort);
    BIND_CHILD(GamePanel, keep_playing);
    BIND_CALLBACK(on_deed);
    BIND_CALLBACK(on_keep_playing);
}

static void game_panel_init(GamePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *game_panel_new(Lobby *lobby)
{
    GamePanel *self = g_object_new(PARLOUR_TYPE_GAME_PANEL, NULL);
    self->lobby = lobby;
    widget_follow(self, lobby, update);
    return GTK_WIDGET(self);
}
