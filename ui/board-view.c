#include "ui/board-view.h"

#include "src/draw/board.h"
#include "src/draw/pieces.h"

#include <glib/gi18n.h>
#include <string.h>

enum { REFUSAL_SHOWN_MS = 1200, SMALLEST_SIDE = 240 };

struct _BoardView {
    GtkDrawingArea parent;
    Hash match;
    Position position; /* `game` is NULL until the first is set */
    gboolean my_turn;
    int pointer, cursor, refused; /* points, or POINT_NONE */

    Position before;
    gint64 moved_at; /* frame time; 0 until the ripple's first frame */
    double seconds;
    guint ripple; /* the tick callback, while discs flip */

    cairo_surface_t *backdrop; /* the empty board at the present size and colour, or NULL */
};

G_DEFINE_FINAL_TYPE(BoardView, board_view, GTK_TYPE_DRAWING_AREA)

static BoardLayout current_layout(BoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return layout_fit(self->position.size, gtk_widget_get_allocated_width(widget),
                      gtk_widget_get_allocated_height(widget));
}

static void drop_backdrop(BoardView *self)
{
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The frame takes the widget's CSS colour. */
static cairo_surface_t *make_backdrop(BoardView *self, const BoardLayout *layout)
{
    GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(self));
    GdkRGBA frame;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &frame);
    cairo_surface_t *surface =
        gdk_window_create_similar_surface(gtk_widget_get_window(GTK_WIDGET(self)),
                                          CAIRO_CONTENT_COLOR_ALPHA, layout->side, layout->side);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -layout->x, -layout->y);
    board_paint(cr, layout, &self->position, (Rgb){frame.red, frame.green, frame.blue});
    cairo_destroy(cr);
    return surface;
}

static Marks current_marks(BoardView *self)
{
    Marks marks = marks_none();
    marks.refused = self->refused;
    if (gtk_widget_is_focus(GTK_WIDGET(self)))
        marks.cursor = self->cursor;
    int aim = marks.cursor != POINT_NONE ? marks.cursor : self->pointer;
    marks.show_legal = self->my_turn;
    if (marks.show_legal && aim != POINT_NONE &&
        position_check(&self->position, (Action){ACTION_POINT, aim}) == REFUSAL_NONE)
        marks.ghost = aim;
    if (self->ripple) {
        marks.before = &self->before;
        marks.seconds = self->seconds;
    }
    return marks;
}

static gboolean board_view_draw(GtkWidget *widget, cairo_t *cr)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    if (!self->position.game)
        return GDK_EVENT_PROPAGATE;
    BoardLayout layout = current_layout(self);
    if (!self->backdrop)
        self->backdrop = make_backdrop(self, &layout);
    cairo_set_source_surface(cr, self->backdrop, layout.x, layout.y);
    cairo_paint(cr);
    Marks marks = current_marks(self);
    pieces_paint(cr, &layout, &self->position, &marks);
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_ripple_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (!self->moved_at)
        self->moved_at = now;
    self->seconds = (double)(now - self->moved_at) / G_USEC_PER_SEC;
    gtk_widget_queue_draw(widget);
    if (self->seconds < pieces_ripple_seconds(&self->before, &self->position))
        return G_SOURCE_CONTINUE;
    self->ripple = 0;
    return G_SOURCE_REMOVE;
}

static void start_ripple(BoardView *self, const Position *from)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean animated;
    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animated, NULL);
    self->before = *from;
    self->moved_at = 0;
    self->seconds = 0;
    if (animated && !self->ripple && gtk_widget_get_mapped(widget))
        self->ripple = gtk_widget_add_tick_callback(widget, on_ripple_frame, NULL, NULL);
}

/* Tells a screen reader what is under the cursor. */
static void describe_cursor(BoardView *self)
{
    static const char *const contents[] = {
        [COLOUR_BLACK] = N_("%s, black"),
        [COLOUR_WHITE] = N_("%s, white"),
        [COLOUR_NONE] = N_("%s, empty"),
    };
    if (self->cursor == POINT_NONE)
        return;
    Token token = action_token(&self->position, (Action){ACTION_POINT, self->cursor});
    g_autofree char *text =
        g_strdup_printf(_(contents[self->position.cells[self->cursor]]), token.text);
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)), text);
}

void board_view_set(BoardView *self, const Hash *match, const Position *position, gboolean my_turn)
{
    if (!hash_equal(match, &self->match)) {
        self->match = *match;
        self->before = self->position = *position;
        self->pointer = self->cursor = self->refused = POINT_NONE;
        drop_backdrop(self);
    }
    gboolean moved = memcmp(position->cells, self->position.cells, sizeof position->cells) != 0;
    if (moved) {
        start_ripple(self, &self->position);
        self->refused = POINT_NONE;
    }
    if (moved || my_turn != self->my_turn)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->position = *position;
    self->my_turn = my_turn;
    widget_set_class(self, "my-turn", my_turn);
    if (moved)
        describe_cursor(self);
}

static void move_mark(BoardView *self, int *mark, int point)
{
    if (*mark != point)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    *mark = point;
}

static void clear_refusal(gpointer widget)
{
    BoardView *self = widget;
    move_mark(self, &self->refused, POINT_NONE);
}

void board_view_refuse(BoardView *self, int point)
{
    move_mark(self, &self->refused, point);
    widget_call_later(self, REFUSAL_SHOWN_MS, clear_refusal);
}

static void point_at(BoardView *self, double x, double y)
{
    if (!self->position.game)
        return;
    BoardLayout layout = current_layout(self);
    int point = layout_point_at(&layout, x, y);
    if (point != self->pointer)
        move_mark(self, &self->cursor, POINT_NONE);
    move_mark(self, &self->pointer, point);
}

static gboolean board_view_motion(GtkWidget *widget, GdkEventMotion *event)
{
    point_at(PARLOUR_BOARD_VIEW(widget), event->x, event->y);
    return GDK_EVENT_PROPAGATE;
}

static gboolean board_view_leave(GtkWidget *widget, GdkEventCrossing *event)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    move_mark(self, &self->pointer, POINT_NONE);
    return GDK_EVENT_PROPAGATE;
}

static gboolean board_view_press(GtkWidget *widget, GdkEventButton *event)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    if (event->type != GDK_BUTTON_PRESS || event->button != GDK_BUTTON_PRIMARY)
        return GDK_EVENT_PROPAGATE;
    gtk_widget_grab_focus(widget);
    point_at(self, event->x, event->y);
    if (self->pointer != POINT_NONE)
        g_signal_emit_by_name(self, "point-chosen", self->pointer);
    return GDK_EVENT_STOP;
}

/* The first key only shows the cursor: on the last move, or else in the middle. */
static void step_cursor(BoardView *self, int columns, int rows)
{
    int size = self->position.size, point = self->position.last_point;
    if (self->cursor != POINT_NONE)
        point = CLAMP(self->cursor / size + rows, 0, size - 1) * size +
                CLAMP(self->cursor % size + columns, 0, size - 1);
    else if (point == POINT_NONE)
        point = (size - 1) / 2 * (size + 1);
    move_mark(self, &self->cursor, point);
    describe_cursor(self);
}

static gboolean board_view_key(GtkWidget *widget, GdkEventKey *event)
{
    static const struct {
        guint key, keypad;
        int columns, rows;
    } keys[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0},   {GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0},
        {GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1},       {GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1},
        {GDK_KEY_Return, GDK_KEY_KP_Enter, 0, 0}, {GDK_KEY_space, GDK_KEY_KP_Space, 0, 0},
    };
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    for (gsize i = 0; self->position.game && i < G_N_ELEMENTS(keys); i++) {
        if (event->keyval != keys[i].key && event->keyval != keys[i].keypad)
            continue;
        if (keys[i].columns || keys[i].rows || self->cursor == POINT_NONE)
            step_cursor(self, keys[i].columns, keys[i].rows);
        else
            g_signal_emit_by_name(self, "point-chosen", self->cursor);
        return GDK_EVENT_STOP;
    }
    return GTK_WIDGET_CLASS(board_view_parent_class)->key_press_event(widget, event);
}

static void board_view_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_BOARD_VIEW(object)->backdrop, cairo_surface_destroy);
    G_OBJECT_CLASS(board_view_parent_class)->finalize(object);
}

/* GTK also allocates a widget whose size is the same, as when a clock's label changes. */
static void board_view_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    if (allocation->width != gtk_widget_get_allocated_width(widget) ||
        allocation->height != gtk_widget_get_allocated_height(widget))
        drop_backdrop(PARLOUR_BOARD_VIEW(widget));
    GTK_WIDGET_CLASS(board_view_parent_class)->size_allocate(widget, allocation);
}

static void board_view_class_init(BoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = board_view_finalize;
    widget_class->draw = board_view_draw;
    widget_class->size_allocate = board_view_size_allocate;
    widget_class->motion_notify_event = board_view_motion;
    widget_class->leave_notify_event = board_view_leave;
    widget_class->button_press_event = board_view_press;
    widget_class->key_press_event = board_view_key;
    gtk_widget_class_set_css_name(widget_class, "board");
    g_signal_new("point-chosen", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void board_view_init(BoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pointer = self->cursor = self->refused = POINT_NONE;
    gtk_widget_set_can_focus(widget, TRUE);
    gtk_widget_set_size_request(widget, SMALLEST_SIDE, SMALLEST_SIDE);
    gtk_widget_add_events(widget, GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                      GDK_BUTTON_PRESS_MASK | GDK_KEY_PRESS_MASK);
    widget_set_spoken_name(self, _("Board"));
    g_signal_connect(self, "style-updated", G_CALLBACK(drop_backdrop), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(drop_backdrop), NULL);
    g_signal_connect(self, "notify::is-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
