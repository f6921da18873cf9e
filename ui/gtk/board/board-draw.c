/* Draws the board, and no more of it than has changed. */
#include "engine/rules/opening.h"
#include "src/draw/board.h"
#include "src/draw/pieces.h"
#include "ui/gtk/board/board-private.h"
#include "ui/gtk/widgets/desktop.h"

#include <string.h>

Marks board_marks(BoardView *self)
{
    Marks marks = marks_none();
    marks.contrast = self->contrast;
    marks.sprites = &self->sprites;
    marks.numbers = self->line ? self->line->numbers : self->numbers;
    marks.labels = &self->labels;
    if (self->line)
        return marks;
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

void board_drop_caches(BoardView *self)
{
    g_clear_pointer(&self->field, cairo_surface_destroy);
    sprites_clear(&self->sprites);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void make_field(BoardView *self, const BoardLayout *layout)
{
    Square field = layout_field(layout);
    self->contrast = desktop_wants_contrast();
    self->field = gdk_window_create_similar_surface(gtk_widget_get_window(GTK_WIDGET(self)),
                                                    CAIRO_CONTENT_COLOR, field.side, field.side);
    cairo_t *cr = cairo_create(self->field);
    cairo_translate(cr, -field.x, -field.y);
    board_paint_field(cr, layout, self->position.game, self->contrast);
    cairo_destroy(cr);
}

/* The widget's CSS colour. Giving the widget itself the class would redraw all of it each turn. */
static Rgb frame_colour(BoardView *self)
{
    GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(self));
    GdkRGBA colour;
    gtk_style_context_save(style);
    if (self->framed_turn)
        gtk_style_context_add_class(style, "my-turn");
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &colour);
    gtk_style_context_restore(style);
    return (Rgb){colour.red, colour.green, colour.blue};
}

static gboolean clip_is_inside(cairo_t *cr, Square square)
{
    GdkRectangle clip;
    gdk_cairo_get_clip_rectangle(cr, &clip);
    return clip.x >= square.x && clip.x + clip.width <= square.x + square.side &&
           clip.y >= square.y && clip.y + clip.height <= square.y + square.side;
}

gboolean board_draw(GtkWidget *widget, cairo_t *cr)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    if (!self->position.game)
        return GDK_EVENT_PROPAGATE;
    BoardLayout layout = board_layout(self);
    Square field = layout_field(&layout);
    if (!self->field)
        make_field(self, &layout);
    if (!clip_is_inside(cr, field))
        board_paint_frame(cr, &layout, &self->position, frame_colour(self));
    cairo_set_source_surface(cr, self->field, field.x, field.y);
    cairo_rectangle(cr, field.x, field.y, field.side, field.side);
    cairo_fill(cr);
    Marks marks = board_marks(self);
    pieces_paint(cr, &layout, board_shown(self), &marks);
    return GDK_EVENT_PROPAGATE;
}

/* Shadows, lifted discs and the cursor reach a little beyond a point's own cell. */
static void queue_point(BoardView *self, const BoardLayout *layout, int point)
{
    Spot corner = layout_corner(layout, point);
    int margin = layout->cell / 8 + 3, side = layout->cell + 2 * margin;
    gtk_widget_queue_draw_area(GTK_WIDGET(self), (int)corner.x - margin, (int)corner.y - margin,
                               side, side);
}

static void queue_frame(BoardView *self)
{
    if (self->framed_turn == self->my_turn)
        return;
    self->framed_turn = self->my_turn;
    BoardLayout layout = board_layout(self);
    Square field = layout_field(&layout);
    cairo_region_t *ring = cairo_region_create_rectangle(
        &(GdkRectangle){layout.x, layout.y, layout.side, layout.side});
    cairo_region_subtract_rectangle(ring,
                                    &(GdkRectangle){field.x, field.y, field.side, field.side});
    gtk_widget_queue_draw_region(GTK_WIDGET(self), ring);
    cairo_region_destroy(ring);
}

/* Differs whenever the point is drawn differently. */
static guint32 sketch_point(const Position *position, const Marks *marks, int point)
{
    Colour stone = position->cells[point];
    gboolean dotted = marks->show_legal && position->game->marks_legal &&
                      position_check(position, (Action){ACTION_POINT, point}) == REFUSAL_NONE;
    const gboolean traits[] = {
        stone == COLOUR_BLACK,
        stone == COLOUR_WHITE,
        marks->before && marks->before->cells[point] != stone,
        dotted,
        position_is_forbidden(position, point),
        point == position->last_point || point == marks->earlier,
        point == marks->ghost,
        point == marks->ghost && position->turn == COLOUR_BLACK,
        point == marks->cursor,
        point == marks->refused,
        point == marks->hint,
    };
    guint32 sketch = marks->numbers[point];
    for (gsize i = 0; i < G_N_ELEMENTS(traits); i++)
        sketch = sketch << 1 | (traits[i] != FALSE);
    return sketch;
}

static Sketch make_sketch(BoardView *self)
{
    const Position *position = board_shown(self);
    Marks marks = board_marks(self);
    /* An opening's shading and offers change with each of its actions. */
    int stones = opening_stage(position) ? 1 + position->stones + position->offer_count : 0;
    Sketch sketch = {
        .wide = {{position->line[0], position->line[1]}, position->stage, stones, marks.verdict},
    };
    if (marks.verdict != POINT_NONE)
        sketch.wide.judged = position->cells[marks.verdict];
    g_strlcpy(sketch.wide.sign, self->sign, sizeof sketch.wide.sign);
    for (int point = 0; point < position->size * position->size; point++)
        sketch.points[point] = sketch_point(position, &marks, point);
    return sketch;
}

void board_queue_changes(BoardView *self)
{
    if (!self->position.game)
        return;
    BoardLayout layout = board_layout(self);
    Sketch sketch = make_sketch(self);
    if (memcmp(&sketch.wide, &self->sketch.wide, sizeof sketch.wide) != 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    /* A move's first frame has the most to draw, so the ripple recolours the frame in its second.
     */
    if (!self->ripple || self->moved_at)
        queue_frame(self);
    for (int point = 0; point < layout.size * layout.size; point++)
        if (sketch.points[point] != self->sketch.points[point])
            queue_point(self, &layout, point);
    self->sketch = sketch;
}

static void queue_moving(BoardView *self, double from, double to)
{
    BoardLayout layout = board_layout(self);
    for (int point = 0; point < layout.size * layout.size; point++)
        if (pieces_point_moves(&self->before, &self->position, point, from, to))
            queue_point(self, &layout, point);
}

static gboolean on_ripple_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    BoardView *self = PARLOUR_BOARD_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (!self->moved_at)
        self->moved_at = now;
    double drawn = self->seconds;
    self->seconds = (double)(now - self->moved_at) / G_USEC_PER_SEC;
    queue_moving(self, drawn, self->seconds);
    gboolean more = self->seconds < pieces_ripple_seconds(&self->before, &self->position);
    if (self->seconds > 0 || !more)
        queue_frame(self);
    if (more)
        return G_SOURCE_CONTINUE;
    self->ripple = 0;
    return G_SOURCE_REMOVE;
}

void board_start_ripple(BoardView *self, const Position *from)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (self->ripple)
        queue_moving(self, self->seconds, G_MAXINT);
    self->before = *from;
    self->moved_at = 0;
    self->seconds = 0;
    if (desktop_wants_motion() && !self->ripple && gtk_widget_get_mapped(widget))
        self->ripple = gtk_widget_add_tick_callback(widget, on_ripple_frame, NULL, NULL);
}
