/* One shaded stone or disc, lit from the top left. */
#pragma once

#include "engine/rules/position.h"
#include "src/draw/layout.h"

#include <cairo.h>

/* How far the shadow reaches from the centre, in radii. */
#define STONE_REACH 1.3

void stone_paint(cairo_t *cr, Colour colour, Spot centre, double radius);

/* Both stones, painted once: shading each of hundreds would be slow. Start with it zeroed. */
typedef struct {
    cairo_surface_t *surfaces[2]; /* by colour */
    double radius, middle;
    bool contrast; /* flat, with a black edge */
} Sprites;

/* Paints them to suit `target`, unless they are already as wanted. */
void sprites_prepare(Sprites *sprites, cairo_surface_t *target, double radius, bool contrast);
void sprites_clear(Sprites *sprites);

void sprites_put(const Sprites *sprites, cairo_t *cr, Colour colour, Spot centre, double alpha);
