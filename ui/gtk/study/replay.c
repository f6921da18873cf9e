#include "ui/gtk/study/replay.h"

#include "ui/gtk/study/board-marks.h"
#include "ui/gtk/study/editor.h"
#include "ui/gtk/study/panel.h"
#include "ui/gtk/study/replay-layout.h"
#include "ui/gtk/study/step-bar.h"

#include <glib/gi18n.h>

enum { FAIR_HEIGHT = 500, AMPLE_HEIGHT = 680 };

/* What the keyboard is wanted for. It moves when this changes. */
typedef enum { TASK_REPLAY, TASK_EDIT, TASK_SOLVE, TASK_READ } Task;

struct _Replay {
    GtkBox parent;
    GtkWidget *layout;
    BoardView *board;
    StepBar *steps;
    Panel *panel;
    Editor *editor;
    GActionGroup *commands;

    Study study;
    Position position;
    guint16 numbers[BOARD_MAX_POINTS]; /* of the last exhibit */
    Task task;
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

static Task current_task(const Study *study)
{
    if (study->draft)
        return TASK_EDIT;
    if (study->puzzles.stage == PUZZLES_OFF)
        return TASK_REPLAY;
    return puzzles_hold_board(&study->puzzles) ? TASK_SOLVE : TASK_READ;
}

/* Gives the keyboard to whatever makes the next action. */
static void focus_move(Replay *self)
{
    if (self->study.draft || !move_card_focus_choices(panel_card(self->panel)))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void replay_grab_focus(GtkWidget *widget)
{
    Replay *self = PARLOUR_REPLAY(widget);
    if (self->task == TASK_EDIT || self->task == TASK_SOLVE)
        focus_move(self);
    else if (self->task == TASK_REPLAY || !move_card_focus_buttons(panel_card(self->panel)))
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
}

static void update(gpointer widget)
{
    Replay *self = widget;
    const Study *study = &self->study;
    gboolean had_focus = has_focus_inside(self);
    commands_update(self->commands, study);
    gtk_widget_set_visible(self->layout, study_shown(study) != NULL);
    if (!study_shown(study))
        return;

    self->position = study_position(study);
    widget_set_class(self, "roomy", self->room == HEADROOM_AMPLE);
    board_show_study(self->board, study);
    step_bar_update(self->steps);
    if (study->draft)
        editor_update(self->editor);
    else
        panel_update(self->panel, self->room);
    gtk_widget_set_visible(GTK_WIDGET(self->editor), study->draft != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->panel), !study->draft);

    Task before = self->task;
    self->task = current_task(study);
    gboolean moves_focus = self->task != before && gtk_widget_get_mapped(widget);
    if (moves_focus || (had_focus && !has_focus_inside(self)))
        gtk_widget_grab_focus(widget);
}

static void refresh(gpointer widget)
{
    study_changed(&PARLOUR_REPLAY(widget)->study);
}

void replay_attach(Replay *self, App *app)
{
    self->study.app = app;
    widget_follow(self, app, refresh);
}

void replay_set(Replay *self, const SavedGame *game, gint64 row)
{
    study_open(&self->study, game, row);
}

void replay_set_own_colour(Replay *self, Colour colour)
{
    self->study.own = colour;
}

void replay_review(Replay *self)
{
    if (g_action_group_get_action_enabled(self->commands, "review"))
        g_action_group_activate_action(self->commands, "review", NULL);
}

void replay_set_up(Replay *self)
{
    Position start =
        study_shown(&self->study) ? self->position : position_start(game_at(0), game_at(0)->size);
    study_draft(&self->study, &start);
}

Exhibit replay_exhibit(Replay *self)
{
    const Study *study = &self->study;
    const ReplayCursor *cursor = &study->cursor;
    if (study->draft || !cursor->game)
        return (Exhibit){study->draft, &self->position};
    gboolean own_line = study->puzzles.stage == PUZZLES_OFF && !study_is_advised(study);
    return (Exhibit){cursor->game, &self->position,
                     .numbers = study_number_stones(study, self->numbers) ? self->numbers : NULL,
                     .line = own_line ? cursor->variation : NULL};
}

static void write_comment(gpointer widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(panel_comment(PARLOUR_REPLAY(widget)->panel)));
}

static void on_point_chosen(Replay *self, int point)
{
    Phase phase = position_phase(&self->position);
    if (self->study.draft) {
        editor_choose_point(self->editor, point);
        return;
    }
    if (phase == PHASE_CHOOSE || phase == PHASE_COUNT) {
        widget_act(self, "win.report", _("First choose with the buttons beside the board."));
        focus_move(self);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!study_play(&self->study, action_at(&self->position, point), &error))
        board_view_refuse(self->board, point);
    widget_act(self, "win.report", error ? error->message : NULL);
}

static void on_board_event(Replay *self, GdkEvent *event)
{
    if (event->type == GDK_BUTTON_PRESS || event->type == GDK_TOUCH_BEGIN)
        self->clicked = TRUE;
}

static void on_board_focus(Replay *self)
{
    self->clicked = FALSE;
}

static void on_edge_reached(Replay *self)
{
    widget_act(self, "win.bump", NULL);
}

static gboolean is_aiming(Replay *self)
{
    return gtk_widget_is_focus(GTK_WIDGET(self->board)) &&
           (!self->clicked || !study_may_step(&self->study));
}

/* Enter takes the keyboard to the board, unless a button has it, and Escape brings it back. */
static gboolean take_board_key(Replay *self, const GdkEventKey *event)
{
    GtkWidget *focus = window_focus(self);
    Stroke stroke;
    if (is_aiming(self) && event->keyval == GDK_KEY_Escape && self->task == TASK_REPLAY) {
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
        return TRUE;
    }
    if (!keys_read(event, FALSE, &stroke))
        return FALSE;
    if (!is_aiming(self)) {
        if (stroke.columns || stroke.rows || !has_focus_inside(self) || GTK_IS_BUTTON(focus) ||
            GTK_IS_EDITABLE(focus))
            return FALSE;
        self->clicked = FALSE;
        focus_move(self);
    }
    if (is_aiming(self))
        board_view_take_stroke(self->board, stroke);
    return TRUE;
}

/* A key that cannot step is not to move the focus instead, nor a stray one to change the game under
 * the editor or a puzzle. */
static gboolean is_spent(Replay *self, guint key)
{
    if (self->task == TASK_REPLAY)
        return key == GDK_KEY_Left || key == GDK_KEY_Right || key == GDK_KEY_Home ||
               key == GDK_KEY_End;
    return key == GDK_KEY_Up || key == GDK_KEY_Down || key == GDK_KEY_Page_Up ||
           key == GDK_KEY_Page_Down;
}

/* An input method may want Escape first. The text has no use for Tab, which moves the focus. */
static gboolean take_comment_key(Replay *self, GdkEventKey *event)
{
    if (gtk_widget_event(window_focus(self), (GdkEvent *)event))
        return TRUE;
    if (event->keyval == GDK_KEY_Escape)
        gtk_widget_grab_focus(GTK_WIDGET(self->panel));
    return event->keyval == GDK_KEY_Escape;
}

gboolean replay_take_key(Replay *self, GdkEventKey *event)
{
    GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();
    GtkWidget *focus = window_focus(self);
    if (GTK_IS_TEXT_VIEW(focus) && has_focus_inside(self))
        return take_comment_key(self, event);
    if (modifiers == GDK_CONTROL_MASK && gdk_keyval_to_lower(event->keyval) == GDK_KEY_z)
        return commands_take_key(self->commands, command_key("undo"));
    if (!study_shown(&self->study) || modifiers & ~GDK_SHIFT_MASK)
        return FALSE;
    guint key = modifiers ? gdk_keyval_to_upper(event->keyval) : gdk_keyval_to_lower(event->keyval);
    if (self->study.draft && key == GDK_KEY_s) {
        editor_next_stone(self->editor);
        return TRUE;
    }
    if (take_board_key(self, event) || commands_take_key(self->commands, key))
        return TRUE;
    if (key == GDK_KEY_Escape && self->study.set_up && !self->study.draft)
        study_leave_set_up(&self->study);
    return is_spent(self, key);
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
    GTK_WIDGET_CLASS(replay_parent_class)->unmap(widget);
    study_flush(&self->study);
    if (self->study.autoplay && !gtk_widget_in_destruction(widget))
        study_set_autoplay(&self->study, FALSE);
}

static void replay_destroy(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(replay_parent_class)->destroy(widget);
    study_clear(&PARLOUR_REPLAY(widget)->study);
}

static void replay_class_init(ReplayClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = replay_destroy;
    widget_class->grab_focus = replay_grab_focus;
    widget_class->size_allocate = replay_size_allocate;
    widget_class->unmap = replay_unmap;
}

static void replay_init(Replay *self)
{
    self->study = (Study){.changed = update, .view = self, .own = COLOUR_NONE};
    self->commands = commands_install(GTK_WIDGET(self), &self->study, write_comment);
    self->board = g_object_new(PARLOUR_TYPE_BOARD_VIEW, "visible", TRUE, NULL);
    self->steps = step_bar_new(&self->study);
    self->panel = panel_new(&self->study);
    self->editor = editor_new(&self->study);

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
