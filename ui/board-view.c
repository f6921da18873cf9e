#include "ui/board-view.h"

#include "engine/rules/opening.h"
#include "src/draw/board.h"
#include "src/draw/pieces.h"
#include "ui/line-player.h"

#include <glib/gi18n.h>
#include <string.h>

enum { REFUSAL_SHOWN_MS = 1200, SMALLEST_SIDE = 240 };

struct _BoardView {
    GtkDrawingArea parent;
    Hash match;
    Position position; /* `game` is NULL until the first is set */
    gboolean my_turn, keeps_cursor, dots, editing;
    guint16 numbers[BOARD_MAX_POINTS];
    char sign[8];
    int pointer, cursor, refused, earlier, hint, verdict; /* points, or POINT_NONE */
    LinePlayer *line; /* shown in place of the position, or NULL */

    Position before;
    gint64 moved_at; /* frame time; 0 until the ripple's first frame */
    double seconds;
    guint ripple; /* the tick callback, while discs flip or captives leave */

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
    if (self->line) {
        marks.numbers = self->line->numbers;
        return marks;
    }
    marks.numbers = self->numbers;
    marks.verdict = self->verdict;
    marks.sign = self->sign;
    marks.hint = self->hint;
    marks.refused = self->refused;
    marks.earlier = self->earlier;
    if (self->keeps_cursor || gtk_widget_is_focus(GTK_WIDGET(self)))
        marks.cursor = self->cursor;
    if (self->editing)
        return marks;
    int aim = marks.cursor != POINT_NONE ? marks.cursor : self->pointer;
    marks.show_legal = self->my_turn && self->dots;
    if (self->my_turn && aim != POINT_NONE &&
        position_check(&self->position, action_at(&self->position, aim)) == REFUSAL_NONE)
        marks.ghost = aim;
    marks.before = &self->before;
    marks.seconds = self->ripple ? self->seconds : G_MAXINT;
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
    pieces_paint(cr, &layout, self->line ? &self->line->position : &self->position, &marks);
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

static gboolean is_animated(GtkWidget *widget)
{
    gboolean animated;
    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animated, NULL);
    return animated;
}

static void start_ripple(BoardView *self, const Position *from)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->before = *from;
    self->moved_at = 0;
    self->seconds = 0;
    if (is_animated(widget) && !self->ripple && gtk_widget_get_mapped(widget))
        self->ripple = gtk_widget_add_tick_callback(widget, on_ripple_frame, NULL, NULL);
}

static const char *point_description(const Position *position, int point)
{
    static const char *const contents[] = {
        [COLOUR_BLACK] = N_("%s, black"),
        [COLOUR_WHITE] = N_("%s, white"),
        [COLOUR_NONE] = N_("%s, empty"),
    };
    for (int i = 0; i < position->offer_count; i++)
        if (position->offers[i] == point)
            return _("%s, offered");
    return position_is_forbidden(position, point) ? _("%s, forbidden")
                                                  : _(contents[position->cells[point]]);
}

/* Tells a screen reader what is under the cursor. */
static void describe_cursor(BoardView *self)
{
    if (self->cursor == POINT_NONE) {
        atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)), "");
        return;
    }
    Token token = action_token(&self->position, (Action){ACTION_POINT, self->cursor});
    g_autofree char *text =
        g_strdup_printf(point_description(&self->position, self->cursor), token.text);
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)), text);
}

/* Whether anything but the stones is drawn differently. */
static gboolean guides_differ(const Position *a, const Position *b)
{
    return a->turn != b->turn || a->stage != b->stage || a->offer_count != b->offer_count ||
           a->winner != b->winner || a->last_point != b->last_point;
}

void board_view_set(BoardView *self, const Hash *match, const Position *position, gboolean my_turn)
{
    if (!hash_equal(match, &self->match) || position->game != self->position.game ||
        position->size != self->position.size) {
        self->match = *match;
        self->before = self->position = *position;
        g_clear_pointer(&self->line, line_player_free);
        self->pointer = self->cursor = self->refused = self->earlier = POINT_NONE;
        drop_backdrop(self);
    }
    gboolean moved = memcmp(position->cells, self->position.cells, sizeof position->cells) != 0;
    gboolean changed = moved || guides_differ(position, &self->position);
    if (moved)
        start_ripple(self, &self->position);
    if (changed || my_turn != self->my_turn)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->position = *position;
    self->my_turn = my_turn;
    widget_set_class(self, "my-turn", my_turn);
    if (changed) {
        g_clear_pointer(&self->line, line_player_free);
        self->refused = POINT_NONE;
        describe_cursor(self);
    }
}

static void move_mark(BoardView *self, int *mark, int point)
{
    if (*mark != point)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    *mark = point;
}

void board_view_mark_earlier(BoardView *self, int point)
{
    move_mark(self, &self->earlier, point);
}

void board_view_mark_hint(BoardView *self, int point)
{
    move_mark(self, &self->hint, point);
}

void board_view_mark_verdict(BoardView *self, int point, const char *sign)
{
    move_mark(self, &self->verdict, sign ? point : POINT_NONE);
    if (self->verdict == POINT_NONE || strcmp(sign, self->sign) == 0)
        return;
    g_strlcpy(self->sign, sign, sizeof self->sign);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void board_view_set_numbers(BoardView *self, const guint16 *numbers)
{
    guint16 wanted[BOARD_MAX_POINTS] = {0};
    if (numbers)
        memcpy(wanted, numbers, sizeof *numbers * self->position.size * self->position.size);
    if (memcmp(wanted, self->numbers, sizeof wanted) != 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    memcpy(self->numbers, wanted, sizeof wanted);
}

void board_view_set_editing(BoardView *self, gboolean editing)
{
    if (self->editing != editing)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->editing = editing;
}

void board_view_set_dots(BoardView *self, gboolean dots)
{
    if (self->dots != dots)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->dots = dots;
}

void board_view_show_line(BoardView *self, const SearchResult *result)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_clear_pointer(&self->line, line_player_free);
    self->line = line_player_new(widget, &self->position, result, is_animated(widget));
    g_autofree char *text = line_player_describe(self->line);
    atk_object_set_description(gtk_widget_get_accessible(widget), text);
}

void board_view_hide_line(BoardView *self)
{
    if (!self->line)
        return;
    g_clear_pointer(&self->line, line_player_free);
    describe_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "line-hidden");
}

gboolean board_view_shows_line(BoardView *self)
{
    return self->line != NULL;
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
    if (point != self->pointer && !self->keeps_cursor)
        move_mark(self, &self->cursor, POINT_NONE);
    else if (point != self->pointer && point != POINT_NONE)
        move_mark(self, &self->cursor, point);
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
    if (self->line)
        board_view_hide_line(self);
    else if (self->pointer != POINT_NONE)
        g_signal_emit_by_name(self, "point-chosen", self->pointer);
    return GDK_EVENT_STOP;
}

/* On the last move, or else in the middle. */
static void show_cursor(BoardView *self)
{
    int last = self->position.last_point;
    move_mark(self, &self->cursor, last != POINT_NONE ? last : board_centre(self->position.size));
    describe_cursor(self);
}

static void step_cursor(BoardView *self, int columns, int rows)
{
    int size = self->position.size;
    int column = self->cursor % size + columns, row = self->cursor / size + rows;
    if (column < 0 || column >= size || row < 0 || row >= size) {
        g_signal_emit_by_name(self, "edge-reached");
        return;
    }
    move_mark(self, &self->cursor, row * size + column);
    describe_cursor(self);
}

void board_view_keep_cursor(BoardView *self, gboolean keep)
{
    if (keep && self->cursor == POINT_NONE)
        show_cursor(self);
    else if (!keep && self->keeps_cursor)
        move_mark(self, &self->cursor, POINT_NONE);
    self->keeps_cursor = keep;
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
        g_signal_emit_by_name(self, "point-chosen", self->cursor);
}

static void board_view_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_BOARD_VIEW(object)->line, line_player_free);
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
    gtk_widget_class_set_css_name(widget_class, "board");
    g_signal_new("point-chosen", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
    g_signal_new("line-hidden", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("edge-reached", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void board_view_init(BoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pointer = self->cursor = self->refused = self->earlier = self->hint = self->verdict =
        POINT_NONE;
    gtk_widget_set_can_focus(widget, TRUE);
    gtk_widget_set_size_request(widget, SMALLEST_SIDE, SMALLEST_SIDE);
    gtk_widget_add_events(widget, GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                      GDK_BUTTON_PRESS_MASK | GDK_KEY_PRESS_MASK);
    widget_set_spoken_name(self, _("Board"));
    g_signal_connect(self, "style-updated", G_CALLBACK(drop_backdrop), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(drop_backdrop), NULL);
    g_signal_connect(self, "notify::is-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
