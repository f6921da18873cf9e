#include "src/draw/guides.h"

#include "engine/rules/opening.h"
#include "src/draw/paint.h"

#include <math.h>
#include <stdio.h>

enum { INK = 0x2b1b08, FORBIDDEN_RED = 0xa51d2d };

/* Adds the region's central squares to the path. */
static void add_squares(cairo_t *cr, const BoardLayout *layout, Region region)
{
    const int widths[] = {region.within, region.outside};
    Spot corner = layout_corner(layout, board_centre(layout->size));
    for (int i = 0; i < 2; i++) {
        int reach = widths[i] / 2 * layout->cell, side = widths[i] * layout->cell + 1;
        if (widths[i])
            cairo_rectangle(cr, corner.x - reach, corner.y - reach, side, side);
    }
}

void guides_paint_region(cairo_t *cr, const BoardLayout *layout, const Position *position)
{
    Region region = opening_region(position);
    if (position_phase(position) != PHASE_MOVE || (!region.within && !region.outside))
        return;
    Square field = layout_field(layout);

    cairo_save(cr);
    cairo_rectangle(cr, field.x, field.y, field.side, field.side);
    cairo_clip(cr);
    add_squares(cr, layout, region);
    if (region.within)
        cairo_rectangle(cr, field.x, field.y, field.side, field.side);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    paint_use(cr, rgb_of(INK), 0.3);
    cairo_fill(cr);

    add_squares(cr, layout, region);
    cairo_set_line_width(cr, 2);
    paint_use(cr, rgb_of(0xffffff), 0.9);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void guides_paint_forbidden(cairo_t *cr, Spot centre, double radius)
{
    double arm = radius * M_SQRT1_2;
    paint_circle(cr, centre.x, centre.y, radius);
    paint_use(cr, rgb_of(0xffffff), 0.8);
    cairo_fill_preserve(cr);
    cairo_move_to(cr, centre.x - arm, centre.y - arm);
    cairo_line_to(cr, centre.x + arm, centre.y + arm);
    cairo_set_line_width(cr, fmax(1.5, radius * 0.3));
    paint_use(cr, rgb_of(FORBIDDEN_RED), 1);
    cairo_stroke(cr);
}

void guides_paint_offer(cairo_t *cr, Spot centre, double radius, int number, double alpha)
{
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    paint_circle(cr, centre.x, centre.y, radius * 0.7);
    paint_use(cr, rgb_of(0x212428), 0.85 * alpha);
    cairo_fill(cr);
    paint_dashed_ring(cr, centre.x, centre.y, radius * 0.95, rgb_of(INK), alpha);
    paint_use_font(cr, radius * 0.85, CAIRO_FONT_WEIGHT_BOLD);
    paint_use(cr, rgb_of(0xffffff), 1);
    paint_centred_text(cr, text, centre.x, centre.y);
}

void guides_paint_points(cairo_t *cr, const BoardLayout *layout, const Position *position,
                         double radius)
{
    for (int point = 0; point < position->size * position->size; point++)
        if (position_is_forbidden(position, point))
            guides_paint_forbidden(cr, layout_centre(layout, point), radius * 0.55);
    for (int i = 0; i < position->offer_count; i++)
        guides_paint_offer(cr, layout_centre(layout, position->offers[i]), radius, i + 1, 1);
}
