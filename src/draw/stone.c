#include "src/draw/stone.h"

#include "src/draw/paint.h"

static const struct {
    unsigned highlight, body, rim;
} shades[] = {
    [COLOUR_BLACK] = {0x6a6f76, 0x212428, 0x08090b},
    [COLOUR_WHITE] = {0xffffff, 0xf1efea, 0xc4c1b8},
};

static void paint_shadow(cairo_t *cr, Spot centre, double radius)
{
    double x = centre.x + radius * 0.06, y = centre.y + radius * 0.12;
    cairo_pattern_t *fade = cairo_pattern_create_radial(x, y, radius * 0.8, x, y, radius * 1.14);
    paint_add_stop(fade, 0, rgb_of(0), 0.5);
    paint_add_stop(fade, 1, rgb_of(0), 0);
    paint_circle(cr, x, y, radius * 1.14);
    paint_fill_with(cr, fade);
}

void stone_paint(cairo_t *cr, Colour colour, Spot centre, double radius)
{
    paint_shadow(cr, centre, radius);

    double x = centre.x - radius * 0.36, y = centre.y - radius * 0.42;
    cairo_pattern_t *light = cairo_pattern_create_radial(x, y, radius * 0.05, x, y, radius * 1.55);
    paint_add_stop(light, 0, rgb_of(shades[colour].highlight), 1);
    paint_add_stop(light, 0.5, rgb_of(shades[colour].body), 1);
    paint_add_stop(light, 1, rgb_of(shades[colour].rim), 1);
    paint_circle(cr, centre.x, centre.y, radius);
    paint_fill_with(cr, light);
}
