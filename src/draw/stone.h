/* One shaded stone or disc, lit from the top left. */
#pragma once

#include "engine/rules/position.h"
#include "src/draw/layout.h"

#include <cairo.h>

/* How far the shadow reaches from the centre, in radii. */
#define STONE_REACH 1.3

void stone_paint(cairo_t *cr, Colour colour, Spot centre, double radius);
