#include "src/draw/marks.h"

#include "src/draw/paint.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MARK_RED = 0xe01b24, CURSOR_BLUE = 0x1c71d8, HINT_YELLOW = 0xf8e45c, HINT_EDGE = 0x241f31 };
enum { LABEL_PALE = 0xe8f1fc, LABEL_INK = 0x0d3a73 };

Marks marks_none(void)
{
    return (Marks){.ghost = POINT_NONE,
                   .earlier = POINT_NONE,
                   .cursor = POINT_NONE,
                   .refused = POINT_NONE,
                   .hint = POINT_NONE,
                   .verdict = POINT_NONE};
}

static void put_dot(const Painter *painter, int point, double radius, unsigned colour, double alpha)
{
    Spot centre = layout_centre(painter->layout, point);
    paint_circle(painter->cr, centre.x, centre.y, radius);
    paint_use(painter->cr, rgb_of(colour), alpha);
    cairo_fill(painter->cr);
}

static void paint_legal(const Painter *painter, const Marks *marks)
{
    Action actions[MAX_ACTIONS];
    int count = position_legal(painter->position, actions);
    for (int i = 0; i < count; i++)
        if (actions[i].kind == ACTION_POINT && actions[i].point != marks->ghost)
            put_dot(painter, actions[i].point, painter->radius * 0.26, 0,
                    marks->contrast ? 1 : 0.4);
}

/* Strokes the path in a colour with a white edge, which shows on any stone and any board. */
static void stroke_edged(cairo_t *cr, unsigned colour, double width)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width + 2);
    paint_use(cr, rgb_of(0xffffff), 0.85);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    paint_use(cr, rgb_of(colour), 1);
    cairo_stroke(cr);
}

static void paint_winning_row(const Painter *painter)
{
    Spot from = layout_centre(painter->layout, painter->position->line[0]);
    Spot to = layout_centre(painter->layout, painter->position->line[1]);
    cairo_move_to(painter->cr, from.x, from.y);
    cairo_line_to(painter->cr, to.x, to.y);
    stroke_edged(painter->cr, MARK_RED, painter->radius * 0.26);
}

static void paint_cross(const Painter *painter, int point)
{
    Spot centre = layout_centre(painter->layout, point);
    double arm = painter->radius * 0.42;
    for (int slope = -1; slope <= 1; slope += 2) {
        cairo_move_to(painter->cr, centre.x - arm, centre.y - arm * slope);
        cairo_line_to(painter->cr, centre.x + arm, centre.y + arm * slope);
    }
    stroke_edged(painter->cr, MARK_RED, painter->radius * 0.18);
}

static void paint_cursor(const Painter *painter, int point)
{
    Spot centre = layout_centre(painter->layout, point);
    double side = painter->layout->cell - (painter->position->game->style == BOARD_SQUARES ? 5 : 0);
    paint_rounded_square(painter->cr, centre.x - side / 2, centre.y - side / 2, side, side * 0.15);
    stroke_edged(painter->cr, CURSOR_BLUE, fmax(2.5, side * 0.06));
}

static void paint_hint(const Painter *painter, int point)
{
    enum { TIPS = 5 };
    cairo_t *cr = painter->cr;
    Spot centre = layout_centre(painter->layout, point);
    cairo_new_path(cr);
    for (int i = 0; i < 2 * TIPS; i++) {
        double reach = painter->radius * (i % 2 ? 0.42 : 0.92), angle = i * M_PI / TIPS;
        cairo_line_to(cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
    }
    cairo_close_path(cr);
    paint_use(cr, rgb_of(HINT_YELLOW), 1);
    cairo_fill_preserve(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, fmax(1.5, painter->radius * 0.07));
    paint_use(cr, rgb_of(HINT_EDGE), 1);
    cairo_stroke(cr);
}

/* Each number lies on a patch, so that the line through a winning row does not cross it. */
static void paint_numbers(const Painter *painter, const uint16_t *numbers)
{
    const Position *position = painter->position;
    for (int point = 0; point < position->size * position->size; point++) {
        if (!numbers[point] || position->cells[point] == COLOUR_NONE)
            continue;
        char text[8];
        snprintf(text, sizeof text, "%d", numbers[point]);
        Spot centre = layout_centre(painter->layout, point);
        bool black = position->cells[point] == COLOUR_BLACK;
        if (point == position->last_point)
            put_dot(painter, point, painter->radius * 0.84, MARK_RED, 1);
        put_dot(painter, point, painter->radius * 0.68, black ? 0x212428 : 0xf2f1ed, 1);
        paint_use_font(painter->cr, painter->radius * (numbers[point] < 100 ? 1 : 0.8),
                       CAIRO_FONT_WEIGHT_BOLD);
        paint_use(painter->cr, rgb_of(black ? 0xffffff : 0), 1);
        paint_centred_text(painter->cr, text, centre.x, centre.y);
    }
}

/* On a pale patch, which shows on any board and any stone. */
static void paint_labels(const Painter *painter, const Labels *labels)
{
    for (int point = 0; point < painter->position->size * painter->position->size; point++) {
        const char *text = labels->texts[point];
        if (!*text)
            continue;
        Spot centre = layout_centre(painter->layout, point);
        put_dot(painter, point, painter->radius * 0.74, CURSOR_BLUE, 1);
        put_dot(painter, point, painter->radius * 0.66, LABEL_PALE, 1);
        cairo_text_extents_t extents;
        paint_use_font(painter->cr, painter->radius, CAIRO_FONT_WEIGHT_BOLD);
        cairo_text_extents(painter->cr, text, &extents);
        double fit = fmin(1, painter->radius * 1.2 / fmax(extents.x_advance, 1));
        paint_use_font(painter->cr, painter->radius * fit, CAIRO_FONT_WEIGHT_BOLD);
        paint_use(painter->cr, rgb_of(LABEL_INK), 1);
        paint_centred_text(painter->cr, text, centre.x, centre.y);
    }
}

unsigned marks_verdict_colour(const char *sign)
{
    static const struct {
        const char *sign;
        unsigned colour;
    } faults[] = {{"?!", 0x1a5fb4}, {"?", 0xb35300}, {"??", 0xc01c28}, {"×", 0x813d9c}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        if (strcmp(sign, faults[i].sign) == 0)
            return faults[i].colour;
    return 0x1b7a43;
}

/* On the stone's shoulder, clear of its number. */
static void paint_verdict(const Painter *painter, int point, const char *sign)
{
    Spot centre = layout_centre(painter->layout, point);
    double radius = fmax(8, painter->radius * 0.48);
    double shift = painter->position->cells[point] == COLOUR_NONE ? 0 : painter->radius * 0.8;
    double x = centre.x + shift, y = centre.y - shift;
    paint_circle(painter->cr, x, y, radius);
    paint_use(painter->cr, rgb_of(marks_verdict_colour(sign)), 1);
    cairo_fill_preserve(painter->cr);
    paint_use(painter->cr, rgb_of(0xffffff), 1);
    cairo_set_line_width(painter->cr, 1.5);
    cairo_stroke(painter->cr);
    paint_use_font(painter->cr, radius * 1.25, CAIRO_FONT_WEIGHT_BOLD);
    paint_centred_text(painter->cr, sign, x, y);
}

static void mark_as_new(const Painter *painter, int point)
{
    if (point == POINT_NONE)
        return;
    double radius = fmax(3, painter->radius * 0.19);
    /* Red on black is dark on dark to many eyes. */
    put_dot(painter, point, radius + fmax(1, radius * 0.2), 0xffffff, 0.9);
    put_dot(painter, point, radius, MARK_RED, 1);
}

void marks_paint(const Painter *painter, const Marks *marks)
{
    const Position *position = painter->position;
    if (marks->show_legal && position->game->marks_legal)
        paint_legal(painter, marks);
    if (position->line[0] != POINT_NONE)
        paint_winning_row(painter);
    mark_as_new(painter, marks->earlier);
    mark_as_new(painter, position->last_point);
    if (marks->numbers)
        paint_numbers(painter, marks->numbers);
    if (marks->labels)
        paint_labels(painter, marks->labels);
    if (marks->hint != POINT_NONE)
        paint_hint(painter, marks->hint);
    if (marks->refused != POINT_NONE)
        paint_cross(painter, marks->refused);
    if (marks->cursor != POINT_NONE)
        paint_cursor(painter, marks->cursor);
    if (marks->verdict != POINT_NONE)
        paint_verdict(painter, marks->verdict, marks->sign);
}
