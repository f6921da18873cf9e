#include "ui/gtk/play/play-page.h"

#include "src/view/play/board.h"
#include "src/view/play/page.h"
#include "ui/gtk/board/board-view.h"
#include "ui/gtk/widgets/card-list.h"

struct _PlayPage {
    GtkBox parent;
    CardList *cards;
    BoardView *board;
    App *app;
    GActionMap *actions;
    GActionGroup *keys;
    Confirmation confirmation; /* lasts while the game on the board stays as it is */
    Pool *pool;
    const PlayBoard *shown; /* in the pool; NULL if there is no game */
};

G_DEFINE_FINAL_TYPE(PlayPage, play_page, GTK_TYPE_BOX)

static gboolean has_focus_inside(PlayPage *self)
{
    GtkWidget *window = gtk_widget_get_toplevel(GTK_WIDGET(self));
    GtkWidget *focus = GTK_IS_WINDOW(window) ? gtk_window_get_focus(GTK_WINDOW(window)) : NULL;
    return focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

void play_page_focus(PlayPage *self)
{
    if (!self->shown || !self->shown->choose_first ||
        !card_box_focus_choices(card_list_top(self->cards)))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void act_undo(GSimpleAction *action, GVariant *unused, gpointer self)
{
    widget_send(self, &(Request){"undo"});
}

static void act_restart(GSimpleAction *action, GVariant *unused, gpointer self)
{
    widget_activate_action(self, "win.confirm", "s", "restart");
}

static void act_hint(GSimpleAction *action, GVariant *unused, gpointer self)
{
    widget_send(self, &(Request){"hint"});
}

static void act_line(GSimpleAction *action, GVariant *unused, gpointer self)
{
    play_page_show_line(self);
}

static void act_back(GSimpleAction *action, GVariant *unused, gpointer self)
{
    play_page_confirm(self, NULL);
    play_page_focus(self);
}

/* All but the first are for games on this computer. */
static const GActionEntry actions[] = {
    {"back", act_back}, {"undo", act_undo}, {"restart", act_restart},
    {"hint", act_hint}, {"line", act_line},
};

static void show_board(PlayPage *self, const PlayBoard *board)
{
    board_view_set(self->board, &board->status.match, &board->position, board->status.my_turn);
    board_view_mark_earlier(self->board, board->earlier);
    board_view_mark_hint(self->board, board->hint);
    board_view_set_dots(self->board, board->dots);
    board_view_keep_cursor(self->board, board->whose_keys && !board->choose_first);
}

/* Whether the board's keys work the card's buttons. */
static gboolean is_asking(const PlayPage *self)
{
    PlayStatus status = self->shown->status;
    return self->shown->choose_first || (status.shared && (self->confirmation || status.over));
}

static void update_actions(PlayPage *self)
{
    const PlayBoard *shown = self->shown;
    for (gsize i = 1; i < G_N_ELEMENTS(actions); i++)
        actions_enable(self->actions, actions[i].name, shown && shown->status.local);
    keys_enable(self->keys, shown != NULL, shown && shown->status.shared);
    gtk_widget_insert_action_group(GTK_WIDGET(self->cards), BOARD_GROUP,
                                   shown && is_asking(self) ? self->keys : NULL);
}

static void update(gpointer widget)
{
    PlayPage *self = widget;
    G_GNUC_UNUSED g_autoptr(Pool) old_pool = self->pool;
    const PlayBoard *before = self->shown;
    self->pool = pool_new(self->app, AUDIENCE_OWNER);
    const PlayBoard *now = self->shown = play_board(self->pool);
    if (!now) {
        update_actions(self);
        return;
    }

    gboolean other_game = !before || !hash_equal(&before->status.match, &now->status.match);
    gboolean stepped = other_game || !g_str_equal(before->moment, now->moment);
    gboolean had_focus = has_focus_inside(self);
    /* The opponent's move does not withdraw the question; one's own does. */
    if (other_game || !now->status.active || (stepped && now->status.shared))
        self->confirmation = CONFIRM_NOTHING;

    update_actions(self);
    show_board(self, now);
    if (!now->has_hint)
        board_view_hide_line(self->board); /* which may run this function again */
    Cards cards = play_cards(self->pool, self->confirmation, board_view_shows_line(self->board));
    card_list_show(self->cards, &cards);
    if (had_focus && ((stepped && !self->confirmation) || !has_focus_inside(self)))
        play_page_focus(self);
    widget_update_when_stale(self, self->pool, update);
}

static void on_point_chosen(PlayPage *self, int point)
{
    if (!self->shown)
        return;
    if (self->shown->choose_first) {
        toast_refuse(self, self->shown->choose_first);
        play_page_focus(self);
        return;
    }
    g_autoptr(GError) error = NULL;
    Request move = play_board_request(self->pool, self->shown, point);
    if (command_run(self->app, AUDIENCE_OWNER, &move, NULL, &error))
        self->confirmation = CONFIRM_NOTHING;
    else
        board_view_refuse(self->board, point);
    toast_refuse(self, error ? error->message : NULL);
    update(self);
}

static void on_edge_reached(PlayPage *self)
{
    widget_activate_action(self, "win.bump", NULL);
}

/* At a shared keyboard, only the keys of whoever is to act do anything during a turn. */
static gboolean check_keys(PlayPage *self, Stroke stroke)
{
    if (!self->shown->whose_keys || self->confirmation)
        return TRUE;
    gboolean right = stroke.set == self->shown->keys;
    toast_refuse(self, right ? NULL : self->shown->whose_keys);
    return right;
}

static void take_stroke(gpointer widget, Stroke stroke)
{
    PlayPage *self = widget;
    if (!check_keys(self, stroke))
        return;
    if (is_asking(self)) {
        card_box_take_stroke(card_list_top(self->cards), stroke);
        update(self); /* the next key may already be waiting */
    } else {
        board_view_take_stroke(self->board, stroke);
    }
}

void play_page_confirm(PlayPage *self, const char *command)
{
    self->confirmation = confirmation_named(command);
    board_view_hide_line(self->board);
    update(self);
}

void play_page_show_line(PlayPage *self)
{
    update(self);
    if (!self->shown || !self->shown->winning_line)
        return;
    self->confirmation = CONFIRM_NOTHING;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    board_view_show_line(self->board, self->shown->winning_line);
    update(self);
}

static void play_page_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_PLAY_PAGE(object)->pool, pool_free);
    G_OBJECT_CLASS(play_page_parent_class)->finalize(object);
}

static void play_page_class_init(PlayPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = play_page_finalize;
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
    self->actions = actions_lend_new(self, "play", actions, G_N_ELEMENTS(actions));
    self->keys = keys_new(self, take_stroke);
    gtk_widget_insert_action_group(GTK_WIDGET(self->board), BOARD_GROUP, self->keys);
}

PlayPage *play_page_new(App *app)
{
    PlayPage *self = g_object_new(PARLOUR_TYPE_PLAY_PAGE, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return self;
}
