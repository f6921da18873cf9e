#include "src/draw/pieces.h"

#include "src/draw/guides.h"
#include "src/draw/paint.h"
#include "src/draw/stone.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FLIP_SECONDS 0.24
#define RIPPLE_STEP_SECONDS 0.05
#define CAPTURE_SECONDS 0.5

enum { MARK_RED = 0xe01b24, CURSOR_BLUE = 0x1c71d8, HINT_YELLOW = 0xf8e45c, HINT_EDGE = 0x241f31 };

typedef struct {
    cairo_t *cr;
    const BoardLayout *layout;
    const Position *position;
    double radius;
    cairo_surface_t *sprites[2]; /* by colour: shading each of hundreds of stones would be slow */
    double sprite_middle;
} Painter;

Marks marks_none(void)
{
    return (Marks){.ghost = POINT_NONE,
                   .earlier = POINT_NONE,
                   .cursor = POINT_NONE,
                   .refused = POINT_NONE,
                   .hint = POINT_NONE,
                   .verdict = POINT_NONE};
}

static bool flips(const Position *before, const Position *after, int point)
{
    return before->cells[point] != COLOUR_NONE && after->cells[point] != COLOUR_NONE &&
           before->cells[point] != after->cells[point];
}

static bool is_captured(const Position *before, const Position *after, int point)
{
    return after->stones == before->stones + 1 && before->cells[point] != COLOUR_NONE &&
           after->cells[point] == COLOUR_NONE;
}

static double flip_delay(const Position *after, int point)
{
    if (after->last_point == POINT_NONE)
        return 0;
    int columns = abs(point % after->size - after->last_point % after->size);
    int rows = abs(point / after->size - after->last_point / after->size);
    return RIPPLE_STEP_SECONDS * fmax(0, fmax(columns, rows) - 1);
}

double pieces_ripple_seconds(const Position *before, const Position *after)
{
    double seconds = 0;
    for (int point = 0; point < after->size * after->size; point++)
        if (flips(before, after, point))
            seconds = fmax(seconds, flip_delay(after, point) + FLIP_SECONDS);
        else if (is_captured(before, after, point))
            seconds = fmax(seconds, CAPTURE_SECONDS);
    return seconds;
}

static cairo_surface_t *make_sprite(const Painter *painter, Colour colour)
{
    double middle = painter->sprite_middle;
    int side = (int)(2 * middle);
    cairo_surface_t *sprite = cairo_surface_create_similar(cairo_get_target(painter->cr),
                                                           CAIRO_CONTENT_COLOR_ALPHA, side, side);
    cairo_t *cr = cairo_create(sprite);
    stone_paint(cr, colour, (Spot){middle, middle}, painter->radius);
    cairo_destroy(cr);
    return sprite;
}

static void put_stone(const Painter *painter, int point, Colour colour, double alpha)
{
    Spot centre = layout_centre(painter->layout, point);
    /* Plain circles suit any SVG reader, and Cairo 1.16 leaks a surface that an SVG has used. */
    if (alpha == 1 &&
        cairo_surface_get_type(cairo_get_target(painter->cr)) == CAIRO_SURFACE_TYPE_SVG) {
        stone_paint(painter->cr, colour, centre, painter->radius);
        return;
    }
    cairo_set_source_surface(painter->cr, painter->sprites[colour],
                             centre.x - painter->sprite_middle, centre.y - painter->sprite_middle);
    cairo_paint_with_alpha(painter->cr, alpha);
}

/* `progress` runs from 0, the old face up, to 1. */
static void put_turning_disc(const Painter *painter, int point, double progress)
{
    Colour colour = painter->position->cells[point];
    Spot centre = layout_centre(painter->layout, point);
    double lift = 1 + 0.12 * sin(progress * M_PI);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, centre.x, centre.y);
    cairo_scale(painter->cr, fmax(0.06, fabs(cos(progress * M_PI))) * lift, lift);
    stone_paint(painter->cr, progress < 0.5 ? colour_other(colour) : colour, (Spot){0, 0},
                painter->radius);
    cairo_restore(painter->cr);
}

/* The stone fades, and leaves its outline until the next move. */
static void put_captive(const Painter *painter, int point, Colour colour, double progress)
{
    Spot centre = layout_centre(painter->layout, point);
    paint_dashed_ring(painter->cr, centre.x, centre.y, painter->radius * 0.8, rgb_of(0), 0.6);
    if (progress < 1)
        put_stone(painter, point, colour, 1 - progress * progress);
}

static void paint_stones(const Painter *painter, const Marks *marks)
{
    const Position *position = painter->position;
    for (int point = 0; point < position->size * position->size; point++) {
        double progress = 1;
        if (marks->before && flips(marks->before, position, point))
            progress = (marks->seconds - flip_delay(position, point)) / FLIP_SECONDS;
        if (progress < 1)
            put_turning_disc(painter, point, fmax(0, progress));
        else if (position->cells[point] != COLOUR_NONE)
            put_stone(painter, point, position->cells[point], 1);
        else if (marks->before && is_captured(marks->before, position, point))
            put_captive(painter, point, marks->before->cells[point],
                        marks->seconds / CAPTURE_SECONDS);
    }
}

static void put_dot(const Painter *painter, int point, double radius, unsigned colour, double alpha)
{
    Spot centre = layout_centre(painter->layout, point);
    paint_circle(painter->cr, centre.x, centre.y, radius);
    paint_use(painter->cr, rgb_of(colour), alpha);
    cairo_fill(painter->cr);
}

static void paint_legal(const Painter *painter, int except)
{
    Action actions[MAX_ACTIONS];
    int count = position_legal(painter->position, actions);
    for (int i = 0; i < count; i++)
        if (actions[i].kind == ACTION_POINT && actions[i].point != except)
            put_dot(painter, actions[i].point, painter->radius * 0.26, 0, 0.3);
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

static void paint_ghost(const Painter *painter, int point)
{
    const Position *position = painter->position;
    Action action = action_at(position, point);
    if (action.kind == ACTION_OFFER)
        guides_paint_offer(painter->cr, layout_centre(painter->layout, point), painter->radius,
                           position->offer_count + 1, 0.5);
    else
        put_stone(painter, point, position->turn, action.kind == ACTION_PICK ? 0.85 : 0.5);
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
        put_dot(painter, point, painter->radius * 0.68, black ? 0x212428 : 0xf2f1ed, 1);
        paint_use_font(painter->cr, painter->radius * (numbers[point] < 100 ? 1 : 0.8),
                       CAIRO_FONT_WEIGHT_BOLD);
        unsigned last = black ? 0xff938c : MARK_RED, other = black ? 0xffffff : 0;
        paint_use(painter->cr, rgb_of(point == position->last_point ? last : other), 1);
        paint_centred_text(painter->cr, text, centre.x, centre.y);
    }
}

static unsigned verdict_colour(const char *sign)
{
    static const struct {
        const char *sign;
        unsigned colour;
    } faults[] = {{"?!", 0x1a5fb4}, {"?", 0xb35300}, {"??", 0xc01c28}};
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
    double x = centre.x + painter->radius * 0.8, y = centre.y - painter->radius * 0.8;
    paint_circle(painter->cr, x, y, radius);
    paint_use(painter->cr, rgb_of(verdict_colour(sign)), 1);
    cairo_fill_preserve(painter->cr);
    paint_use(painter->cr, rgb_of(0xffffff), 1);
    cairo_set_line_width(painter->cr, 1.5);
    cairo_stroke(painter->cr);
    paint_use_font(painter->cr, radius * 1.25, CAIRO_FONT_WEIGHT_BOLD);
    paint_centred_text(painter->cr, sign, x, y);
}

static void mark_as_new(const Painter *painter, int point)
{
    if (point != POINT_NONE)
        put_dot(painter, point, fmax(3, painter->radius * 0.19), MARK_RED, 1);
}

static void paint_marks(const Painter *painter, const Marks *marks)
{
    const Position *position = painter->position;
    if (marks->show_legal && position->game->marks_legal)
        paint_legal(painter, marks->ghost);
    if (marks->ghost != POINT_NONE)
        paint_ghost(painter, marks->ghost);
    if (position->line[0] != POINT_NONE)
        paint_winning_row(painter);
    mark_as_new(painter, marks->earlier);
    mark_as_new(painter, position->last_point);
    if (marks->numbers)
        paint_numbers(painter, marks->numbers);
    if (marks->hint != POINT_NONE)
        paint_hint(painter, marks->hint);
    if (marks->refused != POINT_NONE)
        paint_cross(painter, marks->refused);
    if (marks->cursor != POINT_NONE)
        paint_cursor(painter, marks->cursor);
    if (marks->verdict != POINT_NONE)
        paint_verdict(painter, marks->verdict, marks->sign);
}

void pieces_paint(cairo_t *cr, const BoardLayout *layout, const Position *position,
                  const Marks *marks)
{
    double radius = layout->cell * (position->game->style == BOARD_SQUARES ? 0.41 : 0.46);
    Painter painter = {cr, layout, position, radius,
                       .sprite_middle = ceil(radius * STONE_REACH) + 0.5};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        painter.sprites[colour] = make_sprite(&painter, colour);

    cairo_save(cr);
    guides_paint_region(cr, layout, position);
    paint_stones(&painter, marks);
    guides_paint_points(cr, layout, position, radius);
    paint_marks(&painter, marks);
    cairo_restore(cr);

    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        cairo_surface_destroy(painter.sprites[colour]);
}
