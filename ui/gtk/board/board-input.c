/* The board's pointer, touch and keys. */
#include "engine/rules/opening.h"
#include "ui/gtk/board/board-private.h"

/* A fingertip covers about this many pixels, so it can miss a smaller cell. */
enum { FINGER_WIDTH = 40 };

void board_aim(BoardView *self, int point)
{
    board_move_mark(self, &self->cursor, point);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void board_choose(BoardView *self, int point)
{
    if (self->line)
        board_view_hide_line(self);
    else if (point != POINT_NONE)
        g_signal_emit_by_name(self, "point-chosen", point);
}

static int point_under(BoardView *self, double x, double y)
{
    if (!self->position.game)
        return POINT_NONE;
    BoardLayout layout = board_layout(self);
    return layout_point_at(&layout, x, y);
}

static void drop_cursor(BoardView *self)
{
    if (!self->keeps_cursor)
        board_move_mark(self, &self->cursor, POINT_NONE);
}

static void point_at(BoardView *self, int point)
{
    if (point == self->pointer)
        return;
    drop_cursor(self);
    if (self->keeps_cursor && point != POINT_NONE)
        board_move_mark(self, &self->cursor, point);
    board_move_mark(self, &self->pointer, point);
}

static gboolean on_motion(GtkWidget *widget, GdkEventMotion *event)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    /* The pointer that follows a finger never leaves, and its ghost would stay. */
    if (!gdk_event_get_pointer_emulated((GdkEvent *)event))
        point_at(self, point_under(self, event->x, event->y));
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_leave(GtkWidget *widget, GdkEventCrossing *event)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    board_move_mark(self, &self->pointer, POINT_NONE);
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_press(GtkWidget *widget, GdkEventButton *event)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    if (event->type != GDK_BUTTON_PRESS || event->button != GDK_BUTTON_PRIMARY)
        return GDK_EVENT_PROPAGATE;
    gtk_widget_grab_focus(widget);
    point_at(self, point_under(self, event->x, event->y));
    board_choose(self, self->pointer);
    return GDK_EVENT_STOP;
}

/* Among small cells a first tap only aims, since a move cannot be taken back. */
static void lift_finger(BoardView *self, int point)
{
    self->finger = NULL;
    if (point != POINT_NONE && point != self->aimed && self->my_turn && !self->editing &&
        !self->line && board_layout(self).cell < FINGER_WIDTH)
        return;
    drop_cursor(self);
    board_choose(self, point);
}

/* The cursor follows the finger, and lifting it off the board plays nothing. */
static gboolean on_touch(GtkWidget *widget, GdkEventTouch *event)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    if (event->type == GDK_TOUCH_BEGIN && !self->finger) {
        self->finger = event->sequence;
        self->aimed = self->cursor;
        board_move_mark(self, &self->pointer, POINT_NONE);
    }
    if (event->sequence != self->finger)
        return GDK_EVENT_STOP;
    gboolean cancelled = event->type == GDK_TOUCH_CANCEL;
    int point = cancelled ? POINT_NONE : point_under(self, event->x, event->y);
    if (point != POINT_NONE)
        board_aim(self, point);
    if (cancelled || event->type == GDK_TOUCH_END)
        lift_finger(self, point);
    return GDK_EVENT_STOP;
}

/* A hidden board is not told when the finger lifts. */
static void on_unmap(GtkWidget *widget)
{
    PARLOUR_BOARD_VIEW(widget)->finger = NULL;
    GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_DRAWING_AREA))->unmap(widget);
}

/* On the last move, or else in the middle. */
static void show_cursor(BoardView *self)
{
    int last = self->position.last_point;
    if (self->cursor == POINT_NONE && self->position.game)
        board_move_mark(self, &self->cursor,
                        last != POINT_NONE ? last : board_centre(self->position.size));
}

/* The cursor shows that Tab has reached the board. */
static gboolean on_focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (gtk_widget_is_focus(widget))
        return FALSE;
    g_autoptr(GdkEvent) event = gtk_get_current_event();
    if (event && event->type == GDK_KEY_PRESS)
        show_cursor(PARLOUR_BOARD_VIEW(widget));
    gtk_widget_grab_focus(widget);
    return TRUE;
}

void board_input_install(GtkWidgetClass *klass)
{
    klass->motion_notify_event = on_motion;
    klass->leave_notify_event = on_leave;
    klass->button_press_event = on_press;
    klass->touch_event = on_touch;
    klass->unmap = on_unmap;
    klass->focus = on_focus;
}

static void step_cursor(BoardView *self, int columns, int rows)
{
    int size = self->position.size;
    int column = self->cursor % size + columns, row = self->cursor / size + rows;
    if (column < 0 || column >= size || row < 0 || row >= size)
        g_signal_emit_by_name(self, "edge-reached");
    else
        board_move_mark(self, &self->cursor, row * size + column);
}

void board_view_keep_cursor(BoardView *self, gboolean keep)
{
    if (keep)
        show_cursor(self);
    else if (self->keeps_cursor)
        self->cursor = POINT_NONE;
    self->keeps_cursor = keep;
    board_refresh(self);
}

void board_view_take_stroke(BoardView *self, Stroke stroke)
{
    if (self->line)
        board_view_hide_line(self);
    else if (self->cursor == POINT_NONE)
        show_cursor(self);
    else if (stroke.columns || stroke.rows)
        step_cursor(self, stroke.columns, stroke.rows);
    else
        board_choose(self, self->cursor);
}
