#include "ui/play-page.h"

#include "src/lobby/games.h"
#include "ui/board-view.h"
#include "ui/challenge-cards.h"
#include "ui/game-cards.h"

struct _PlayPage {
    GtkBox parent;
    CardList *cards;
    BoardView *board;
    Lobby *lobby;
    Hash resigning; /* the match that the player is being asked about, or zeros */
};

G_DEFINE_FINAL_TYPE(PlayPage, play_page, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    PlayPage *self = widget;
    const Session *session = lobby_session(self->lobby);
    if (!session)
        return;
    const Match *match = session_match(session);
    board_view_set(self->board, match_id(match), match_position(match),
                   session_is_my_turn(session));

    if (session_state(session) != SESSION_ACTIVE)
        self->resigning = (Hash){0};
    Milliseconds game_tick =
        game_cards_put(self->cards, self->lobby, hash_equal(&self->resigning, match_id(match)));
    Milliseconds challenge_tick = challenge_cards_put_open(self->cards, self->lobby, 1);
    card_list_finish(self->cards);
    widget_call_later(self, MAX(game_tick, challenge_tick), update);
}

static void on_point_chosen(PlayPage *self, int point)
{
    Session *session = lobby_session(self->lobby);
    if (!session)
        return;
    Token token =
        action_token(match_position(session_match(session)), (Action){ACTION_POINT, point});
    g_autoptr(GError) error = NULL;
    if (session_move(session, token.text, &error))
        self->resigning = (Hash){0};
    else
        board_view_refuse(self->board, point);
    widget_act(self, "win.report", error ? error->message : NULL);
    update(self);
}

static gboolean play_page_key_press(GtkWidget *widget, GdkEventKey *event)
{
    PlayPage *self = PARLOUR_PLAY_PAGE(widget);
    Stroke stroke;
    if (!gtk_widget_is_focus(GTK_WIDGET(self->board)) || !keys_read(event, FALSE, &stroke))
        return GDK_EVENT_PROPAGATE;
    board_view_take_stroke(self->board, stroke);
    return GDK_EVENT_STOP;
}

void play_page_focus_board(PlayPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

void play_page_confirm_resignation(PlayPage *self, gboolean asking)
{
    const Session *session = lobby_session(self->lobby);
    self->resigning = asking && session ? *match_id(session_match(session)) : (Hash){0};
    update(self);
}

static void play_page_class_init(PlayPageClass *klass)
{
    GTK_WIDGET_CLASS(klass)->key_press_event = play_page_key_press;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    g_type_ensure(PARLOUR_TYPE_BOARD_VIEW);
    USE_TEMPLATE("play-page.ui");
    BIND_CHILD(PlayPage, cards);
    BIND_CHILD(PlayPage, board);
    BIND_CALLBACK(on_point_chosen);
}

static void play_page_init(PlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

PlayPage *play_page_new(Lobby *lobby)
{
    PlayPage *self = g_object_new(PARLOUR_TYPE_PLAY_PAGE, NULL);
    self->lobby = lobby;
    widget_follow(self, lobby, update);
    return self;
}
