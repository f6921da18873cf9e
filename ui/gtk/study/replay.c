#include "ui/gtk/study/replay.h"

#include "src/view/study/actions.h"
#include "ui/gtk/board/board-view.h"
#include "ui/gtk/study/editor.h"
#include "ui/gtk/study/facts.h"
#include "ui/gtk/study/panel/panel.h"
#include "ui/gtk/study/play-on.h"
#include "ui/gtk/study/replay-layout.h"
#include "ui/gtk/study/step-bar.h"
#include "ui/gtk/widgets/desktop.h"

#include <string.h>

enum { FAIR_HEIGHT = 500, AMPLE_HEIGHT = 680 };

struct _Replay {
    GtkBox parent;
    GtkWidget *layout;
    BoardView *board;
    StepBar *steps;
    Panel *panel;
    Editor *editor;
    GActionGroup *actions, *board_keys;

    App *app;
    Study *study; /* NULL before replay_attach, and once destroyed */

    /* From the last snapshot. */
    StudyMode mode; /* the keyboard moves when this changes */
    gboolean shown, movable;
    Position position;
    Colour actor;
    guint16 numbers[BOARD_MAX_POINTS];

    Headroom room;
    gboolean clicked; /* the board got the focus from the pointer, and the arrow keys still step */
};

G_DEFINE_FINAL_TYPE(Replay, replay, GTK_TYPE_BOX)

static GtkWidget *window_focus(Replay *self)
{
    GtkWidget *window = gtk_widget_get_toplevel(GTK_WIDGET(self));
    return GTK_IS_WINDOW(window) ? gtk_window_get_focus(GTK_WINDOW(window)) : NULL;
}

static gboolean has_focus_inside(Replay *self)
{
    GtkWidget *focus = window_focus(self);
    return focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) &&
           gtk_widget_is_visible(focus) && gtk_widget_is_sensitive(focus);
}

/* Gives the keyboard to whatever makes the next action. */
static void focus_move(Replay *self)
{
    if (self->mode == STUDY_EDITING || !move_card_focus_choices(panel_card(self->panel)))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void replay_grab_focus(GtkWidget *widget)
{
    Replay *self = PARLOUR_REPLAY(widget);
    if (self->mode == STUDY_EDITING || self->mode == STUDY_SOLVING)
        focus_move(self);
    else if (self->mode == STUDY_REPLAYING || !move_card_focus_buttons(panel_card(self->panel)))
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
}

static gboolean is_aiming(Replay *self)
{
    return gtk_widget_is_focus(GTK_WIDGET(self->board)) && (!self->clicked || !self->movable);
}

/* What a key does depends on where the focus is. */
static void update_keys(Replay *self)
{
    GActionMap *actions = G_ACTION_MAP(self->actions);
    GtkWidget *focus = window_focus(self);
    gboolean inside = self->shown && has_focus_inside(self), aiming = inside && is_aiming(self);
    gboolean replaying = self->shown && self->mode == STUDY_REPLAYING;
    keys_enable(self->board_keys, aiming, FALSE);
    actions_enable(actions, "aim", inside && !GTK_IS_BUTTON(focus));
    actions_enable(actions, "to-moves",
                   (aiming && replaying) || (inside && GTK_IS_TEXT_VIEW(focus)));
    actions_enable(actions, "next-stone", self->shown && self->mode == STUDY_EDITING);
    actions_enable(actions, "stay-on-move", replaying);
    actions_enable(actions, "stay-in-game", self->shown && !replaying);
}

static void show_board(Replay *self, const StudyBoard *board)
{
    self->position = board->position;
    self->actor = board->actor;
    board_view_set_editing(self->board, board->editing);
    board_view_set(self->board, &board->id, &board->position, board->playable);
    board_view_set_dots(self->board, board->dots);
    board_view_mark_earlier(self->board, board->earlier);
    board_view_set_numbers(self->board, board->numbers);
    board_view_set_labels(self->board, &board->labels);
    board_view_mark_verdict(self->board, board->signed_point, board->sign);
    board_view_mark_hint(self->board, board->better);
}

static void update(gpointer widget)
{
    Replay *self = widget;
    if (!self->study)
        return;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const StudyView *view = study_view(pool, self->study);
    gboolean had_focus = has_focus_inside(self);
    self->shown = view->board != NULL;
    self->movable = view->steps.movable;
    study_actions_update(self->actions, view);
    gtk_widget_set_visible(self->layout, self->shown);
    if (!view->board) {
        update_keys(self);
        return;
    }

    widget_set_class(self, "roomy", self->room == HEADROOM_AMPLE);
    show_board(self, view->board);
    step_bar_update(self->steps, &view->steps);
    if (view->editor)
        editor_update(self->editor, view->editor);
    else
        panel_update(self->panel, self->study, view, self->room);
    gtk_widget_set_visible(GTK_WIDGET(self->editor), view->editor != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->panel), view->panel != NULL);

    gboolean moves_focus = self->mode != view->mode && gtk_widget_get_mapped(widget);
    self->mode = view->mode;
    if (moves_focus || (had_focus && !has_focus_inside(self)))
        gtk_widget_grab_focus(widget);
    update_keys(self);
}

static void refresh(gpointer widget)
{
    study_changed(PARLOUR_REPLAY(widget)->study);
}

/* Some actions go on in a widget. */
static void follow_up(Replay *self, const char *name)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    if (g_str_equal(name, "comment"))
        gtk_widget_grab_focus(GTK_WIDGET(panel_comment(self->panel)));
    else if (g_str_equal(name, "facts"))
        facts_open(action_find_button(GTK_WIDGET(self), name), study_facts(pool, self->study));
    else if (g_str_equal(name, "play-on"))
        play_on_open(action_find_button(GTK_WIDGET(self), name), self->app, self->actor);
}

static void perform(gpointer widget, const Request *request)
{
    Replay *self = widget;
    g_autoptr(GError) error = NULL;
    if (!self->study || !study_may(self->study, request->name))
        return;
    if (study_do(self->study, request, &error))
        follow_up(self, request->name);
    widget_report(self, error);
}

void replay_attach(Replay *self, App *app)
{
    static const StudyHandlers handlers = {update, desktop_wants_motion};
    self->app = app;
    self->study = study_new(app, &handlers, self);
    widget_follow(self, app, refresh);
}

void replay_set(Replay *self, const SavedGame *game, gint64 row)
{
    study_open(self->study, game, row);
}

void replay_set_own_colour(Replay *self, Colour colour)
{
    study_set_own_colour(self->study, colour);
}

void replay_review(Replay *self)
{
    perform(self, &(Request){"review"});
}

void replay_set_up(Replay *self)
{
    perform(self, &(Request){"set-up"});
}

Exhibit replay_exhibit(Replay *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Exhibit exhibit = study_exhibit(pool, self->study);
    exhibit.position = &self->position;
    if (exhibit.numbers)
        exhibit.numbers = memcpy(self->numbers, exhibit.numbers, sizeof self->numbers);
    return exhibit;
}

static void on_point_chosen(Replay *self, int point)
{
    g_autofree char *number = g_strdup_printf("%d", point);
    g_autoptr(GError) error = NULL;
    if (!study_do(self->study, &(Request){"point", {number}}, &error) &&
        !move_card_focus_choices(panel_card(self->panel)))
        board_view_refuse(self->board, point);
    if (self->mode == STUDY_EDITING) {
        g_autofree char *text = editor_describe_point(&self->position, point);
        widget_announce(self, text);
    } else {
        toast_refuse(self, error ? error->message : NULL);
    }
}

static void on_board_event(Replay *self, GdkEvent *event)
{
    if (event->type == GDK_BUTTON_PRESS || event->type == GDK_TOUCH_BEGIN)
        self->clicked = TRUE;
    update_keys(self);
}

static void on_board_focus(Replay *self)
{
    self->clicked = FALSE;
    update_keys(self);
}

static void on_edge_reached(Replay *self)
{
    widget_activate_action(self, "win.bump", NULL);
}

static void take_stroke(gpointer self, Stroke stroke)
{
    board_view_take_stroke(PARLOUR_REPLAY(self)->board, stroke);
}

static void act_aim(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Replay *self = data;
    self->clicked = FALSE;
    focus_move(self);
    update_keys(self);
    if (is_aiming(self))
        take_stroke(self, (Stroke){0});
}

static void act_to_moves(GSimpleAction *action, GVariant *unused, gpointer self)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_REPLAY(self)->panel));
}

static void act_next_stone(GSimpleAction *action, GVariant *unused, gpointer self)
{
    editor_next_stone(PARLOUR_REPLAY(self)->editor);
}

/* Those that only keys have. The last two do nothing: a key that cannot step is not to move the
 * focus instead, nor a stray one to change the game under the editor or a puzzle. */
static const GActionEntry key_actions[] = {
    {"aim", act_aim}, {"to-moves", act_to_moves}, {"next-stone", act_next_stone},
    {"stay-on-move"}, {"stay-in-game"},
};

static void replay_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(replay_parent_class)->map(widget);
    g_signal_connect_object(gtk_widget_get_toplevel(widget), "set-focus", G_CALLBACK(update_keys),
                            widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    update_keys(PARLOUR_REPLAY(widget));
}

static void replay_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    Replay *self = PARLOUR_REPLAY(widget);
    GTK_WIDGET_CLASS(replay_parent_class)->size_allocate(widget, allocation);
    Headroom room = (allocation->height >= FAIR_HEIGHT) + (allocation->height >= AMPLE_HEIGHT);
    if (self->room != room) {
        self->room = room;
        widget_call_later(self, 0, update);
    }
}

/* Nothing is to move on a page that is out of sight. */
static void replay_unmap(GtkWidget *widget)
{
    Replay *self = PARLOUR_REPLAY(widget);
    g_signal_handlers_disconnect_by_func(gtk_widget_get_toplevel(widget), update_keys, self);
    GTK_WIDGET_CLASS(replay_parent_class)->unmap(widget);
    perform(self, &(Request){"save"});
    if (!gtk_widget_in_destruction(widget))
        perform(self, &(Request){"pause"});
}

static void replay_destroy(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(replay_parent_class)->destroy(widget);
    g_clear_pointer(&PARLOUR_REPLAY(widget)->study, study_free);
}

static void replay_class_init(ReplayClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = replay_destroy;
    widget_class->grab_focus = replay_grab_focus;
    widget_class->size_allocate = replay_size_allocate;
    widget_class->map = replay_map;
    widget_class->unmap = replay_unmap;
}

static void replay_init(Replay *self)
{
    self->actions = study_actions_install(GTK_WIDGET(self), perform);
    self->board = g_object_new(PARLOUR_TYPE_BOARD_VIEW, "visible", TRUE, NULL);
    self->board_keys = keys_new(self, take_stroke);
    gtk_widget_insert_action_group(GTK_WIDGET(self->board), BOARD_GROUP, self->board_keys);
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), key_actions,
                                    G_N_ELEMENTS(key_actions), self);
    actions_lend(self, REPLAY_GROUP, G_ACTION_MAP(self->actions));
    self->steps = step_bar_new();
    self->panel = panel_new();
    self->editor = editor_new();

    GtkBox *side =
        g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_pack_start(side, GTK_WIDGET(self->panel), TRUE, TRUE, 0);
    gtk_box_pack_start(side, GTK_WIDGET(self->editor), TRUE, TRUE, 0);
    self->layout =
        replay_layout_new(GTK_WIDGET(self->board), GTK_WIDGET(self->steps), GTK_WIDGET(side));
    gtk_container_add(GTK_CONTAINER(self), self->layout);
    widget_set_class(self, "study", TRUE);
    g_object_set(self, "visible", TRUE, "expand", TRUE, NULL);

    g_object_connect(self->board, "swapped-signal::point-chosen", on_point_chosen, self,
                     "swapped-signal::edge-reached", on_edge_reached, self,
                     "swapped-signal::event-after", on_board_event, self,
                     "swapped-signal::notify::is-focus", on_board_focus, self, NULL);
}
