/* What the rules say of the empty points: where an opening's stone may go, which points are
 * forbidden, and which are offered. Each has a shape of its own, so none depends on colour. */
#pragma once

#include "src/draw/layout.h"

#include <cairo.h>

/* Shades the points that the opening closes to the next stone. It goes under the stones. */
void guides_paint_region(cairo_t *cr, const BoardLayout *layout, const Position *position);

/* `radius` is that of a stone. */
void guides_paint_points(cairo_t *cr, const BoardLayout *layout, const Position *position,
                         double radius);

/* A ring with a bar across, as on a road sign. */
void guides_paint_forbidden(cairo_t *cr, Spot centre, double radius);

/* An offered stone that bears its place among the offers, from 1. */
void guides_paint_offer(cairo_t *cr, Spot centre, double radius, int number, double alpha);
