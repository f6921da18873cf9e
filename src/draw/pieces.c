#include "src/draw/pieces.h"

#include "src/draw/guides.h"
#include "src/draw/paint.h"

#include <math.h>
#include <stdlib.h>

#define FLIP_SECONDS 0.24
#define RIPPLE_STEP_SECONDS 0.05
#define CAPTURE_SECONDS 0.5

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

bool pieces_point_moves(const Position *before, const Position *after, int point, double from,
                        double to)
{
    if (!flips(before, after, point))
        return is_captured(before, after, point) && from < CAPTURE_SECONDS;
    double delay = flip_delay(after, point);
    return to > delay && from < delay + FLIP_SECONDS;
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
    sprites_put(painter->sprites, painter->cr, colour, centre, alpha);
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
    sprites_put(painter->sprites, painter->cr, progress < 0.5 ? colour_other(colour) : colour,
                (Spot){0, 0}, 1);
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
        if (marks->before && progress <= 0)
            put_stone(painter, point, marks->before->cells[point], 1);
        else if (progress < 1)
            put_turning_disc(painter, point, progress);
        else if (position->cells[point] != COLOUR_NONE)
            put_stone(painter, point, position->cells[point], 1);
        else if (marks->before && is_captured(marks->before, position, point))
            put_captive(painter, point, marks->before->cells[point],
                        marks->seconds / CAPTURE_SECONDS);
    }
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

void pieces_paint(cairo_t *cr, const BoardLayout *layout, const Position *position,
                  const Marks *marks)
{
    double radius = layout->cell * (position->game->style == BOARD_SQUARES ? 0.41 : 0.46);
    Sprites own = {0};
    Sprites *sprites = marks->sprites ? marks->sprites : &own;
    sprites_prepare(sprites, cairo_get_target(cr), radius, marks->contrast);
    Painter painter = {cr, layout, position, radius, sprites};

    cairo_save(cr);
    guides_paint_region(cr, layout, position);
    paint_stones(&painter, marks);
    guides_paint_points(cr, layout, position, radius);
    if (marks->ghost != POINT_NONE)
        paint_ghost(&painter, marks->ghost);
    marks_paint(&painter, marks);
    cairo_restore(cr);
    sprites_clear(&own);
}
