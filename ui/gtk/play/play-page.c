#include "ui/gtk/play/play-page.h"

#include "src/app/assistant/assistant.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "ui/gtk/board/board-view.h"
#include "ui/gtk/lobby/challenge-cards.h"
#include "ui/gtk/play/seat-card.h"

#include <glib/gi18n.h>

struct _PlayPage {
    GtkBox parent;
    CardList *cards;
    BoardView *board;
    App *app;
    Doubt doubt; /* lasts while the game on the board stays as it is */
    Hash match;
    guint steps;
};

G_DEFINE_FINAL_TYPE(PlayPage, play_page, GTK_TYPE_BOX)

/* Whether what is due is chosen with the card's buttons, and not on the board. */
static gboolean choice_is_due(const Session *session)
{
    Phase phase = position_phase(match_position(session_match(session)));
    return session_is_my_turn(session) && (phase == PHASE_CHOOSE || phase == PHASE_COUNT);
}

/* The first stone of a turn that has two, if the second was the last action. */
static int earlier_stone(const Match *match)
{
    const Position *position = match_position(match);
    int ply = match_ply(match);
    if (!position->game->moves_again || ply < 2)
        return POINT_NONE;
    int point = match_action(match, ply - 1).point;
    return match_mover(match, ply - 1) == match_mover(match, ply) ? point : POINT_NONE;
}

static gboolean has_focus_inside(PlayPage *self)
{
    GtkWidget *window = gtk_widget_get_toplevel(GTK_WIDGET(self));
    GtkWidget *focus = GTK_IS_WINDOW(window) ? gtk_window_get_focus(GTK_WINDOW(window)) : NULL;
    return focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

void play_page_focus(PlayPage *self)
{
    const Session *session = games_session(self->app->games);
    if (!session || !choice_is_due(session) || !card_focus_choices(card_list_first(self->cards)))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static int hinted_point(App *app)
{
    const SearchResult *hint = assistant_hint(app->assistant);
    return hint && hint->action.kind != ACTION_COUNT ? hint->action.point : POINT_NONE;
}

static void update_board(PlayPage *self, const Session *session)
{
    const Match *match = session_match(session);
    board_view_set(self->board, match_id(match), match_position(match),
                   session_is_my_turn(session));
    board_view_mark_earlier(self->board, earlier_stone(match));
    board_view_mark_hint(self->board, hinted_point(self->app));
    board_view_set_dots(self->board, settings_dots(self->app->settings));
    board_view_keep_cursor(self->board, session_is_shared(session) && session_is_my_turn(session) &&
                                            !choice_is_due(session));
}

static void update(gpointer widget)
{
    PlayPage *self = widget;
    const Session *session = games_session(self->app->games);
    if (!session)
        return;
    const Match *match = session_match(session);
    gboolean other_game = !hash_equal(&self->match, match_id(match));
    gboolean stepped = other_game || self->steps != match_steps(match);
    gboolean had_focus = has_focus_inside(self);
    /* The opponent's move does not withdraw the question; one's own does. */
    if (other_game || session_state(session) != SESSION_ACTIVE ||
        (stepped && session_is_shared(session)))
        self->doubt = DOUBT_NONE;
    self->match = *match_id(match);
    self->steps = match_steps(match);

    update_board(self, session);
    if (!assistant_hint(self->app->assistant))
        board_view_hide_line(self->board);
    Milliseconds game_tick = -1;
    if (board_view_shows_line(self->board))
        game_cards_put_line(self->cards);
    else
        game_tick = game_cards_put(self->cards, self->app, self->doubt);
    Milliseconds challenge_tick = challenge_cards_put_open(self->cards, self->app, 1);
    card_list_finish(self->cards);
    if (had_focus && ((stepped && !self->doubt) || !has_focus_inside(self)))
        play_page_focus(self);
    widget_call_later(self, MAX(game_tick, challenge_tick), update);
}

/* A refusal names the point, and not an action such as "offer:h9", which nobody typed. */
static gboolean play_at(Session *session, int point, GError **error)
{
    const Position *position = match_position(session_match(session));
    Action action = action_at(position, point);
    Refusal refusal = position_check(position, action);
    if (refusal != REFUSAL_NONE && session_is_my_turn(session))
        return refuse_move(action_token(position, (Action){ACTION_POINT, point}).text, refusal,
                           error);
    return session_move(session, action_token(position, action).text, error);
}

static void on_point_chosen(PlayPage *self, int point)
{
    Session *session = games_session(self->app->games);
    if (!session)
        return;
    if (choice_is_due(session)) {
        widget_act(self, "win.report", _("First choose with the buttons above the board."));
        play_page_focus(self);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (play_at(session, point, &error))
        self->doubt = DOUBT_NONE;
    else
        board_view_refuse(self->board, point);
    widget_act(self, "win.report", error ? error->message : NULL);
    update(self);
}

static void on_edge_reached(PlayPage *self)
{
    widget_act(self, "win.bump", NULL);
}

/* At a shared keyboard, only the keys of whoever is to act do anything during a turn. */
static gboolean check_keys(PlayPage *self, const Session *session, Stroke stroke)
{
    if (!session_is_shared(session) || !session_is_my_turn(session) || self->doubt)
        return TRUE;
    Colour seat = session_seat(session);
    KeySet due = keys_of_seat(match_header(session_match(session)), seat);
    /* Translators: a name, and keys such as "W A S D and Space". */
    g_autofree char *text = g_strdup_printf(
        _("%s is to play, with %s."), seat_label(self->app, session, seat), keys_describe(due));
    widget_act(self, "win.report", stroke.set == due ? NULL : text);
    return stroke.set == due;
}

static gboolean take_shortcut(PlayPage *self, const GdkEventKey *event)
{
    static const struct {
        guint key;
        const char *action, *target;
    } shortcuts[] = {
        {GDK_KEY_z, "lobby.takeback"},
        {GDK_KEY_r, "win.confirm", "restart"},
        {GDK_KEY_h, "lobby.hint"},
        {GDK_KEY_l, "win.line"},
    };
    guint key = event->state & GDK_CONTROL_MASK ? gdk_keyval_to_lower(event->keyval) : 0;
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (key == shortcuts[i].key) {
            widget_act(self, shortcuts[i].action, shortcuts[i].target);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean play_page_key_press(GtkWidget *widget, GdkEventKey *event)
{
    PlayPage *self = PARLOUR_PLAY_PAGE(widget);
    const Session *session = games_session(self->app->games);
    if (session && session_is_local(session) && take_shortcut(self, event))
        return GDK_EVENT_STOP;
    Stroke stroke;
    if (!session || !keys_read(event, session_is_shared(session), &stroke))
        return GDK_EVENT_PROPAGATE;

    Card *card = card_list_first(self->cards);
    gboolean on_board = gtk_widget_is_focus(GTK_WIDGET(self->board));
    gboolean asking =
        choice_is_due(session) ||
        (session_is_shared(session) && (self->doubt || session_state(session) == SESSION_OVER));
    if (!on_board && !(asking && gtk_container_get_focus_child(GTK_CONTAINER(card))))
        return GDK_EVENT_PROPAGATE;
    if (!check_keys(self, session, stroke))
        return GDK_EVENT_STOP;
    if (asking)
        card_take_stroke(card, stroke);
    else
        board_view_take_stroke(self->board, stroke);
    return GDK_EVENT_STOP;
}

void play_page_confirm(PlayPage *self, Doubt doubt)
{
    self->doubt = doubt;
    board_view_hide_line(self->board);
    update(self);
}

void play_page_show_line(PlayPage *self)
{
    const SearchResult *win = assistant_winning_hint(self->app->assistant);
    if (!win)
        return;
    self->doubt = DOUBT_NONE;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    board_view_show_line(self->board, win);
    update(self);
}

static void play_page_class_init(PlayPageClass *klass)
{
    GTK_WIDGET_CLASS(klass)->key_press_event = play_page_key_press;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    g_type_ensure(PARLOUR_TYPE_BOARD_VIEW);
    USE_TEMPLATE("play/play-page.ui");
    BIND_CHILD(PlayPage, cards);
    BIND_CHILD(PlayPage, board);
    BIND_CALLBACK(on_point_chosen);
    BIND_CALLBACK(on_edge_reached);
    BIND_CALLBACK(update);
}

static void play_page_init(PlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

PlayPage *play_page_new(App *app)
{
    PlayPage *self = g_object_new(PARLOUR_TYPE_PLAY_PAGE, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return self;
}
