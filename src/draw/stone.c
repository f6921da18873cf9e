#include "src/draw/stone.h"

#include "src/draw/paint.h"

#include <math.h>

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

static void paint_flat(cairo_t *cr, Colour colour, Spot centre, double radius)
{
    double edge = fmax(1.5, radius * 0.1);
    paint_circle(cr, centre.x, centre.y, radius - edge / 2);
    paint_use(cr, rgb_of(colour == COLOUR_BLACK ? 0 : 0xffffff), 1);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, edge);
    paint_use(cr, rgb_of(0), 1);
    cairo_stroke(cr);
}

void sprites_prepare(Sprites *sprites, cairo_surface_t *target, double radius, bool contrast)
{
    if (sprites->radius == radius && sprites->contrast == contrast)
        return;
    sprites_clear(sprites);
    double middle = ceil(radius * STONE_REACH) + 0.5;
    *sprites = (Sprites){.radius = radius, .middle = middle, .contrast = contrast};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        int side = (int)(2 * middle);
        sprites->surfaces[colour] =
            cairo_surface_create_similar(target, CAIRO_CONTENT_COLOR_ALPHA, side, side);
        cairo_t *cr = cairo_create(sprites->surfaces[colour]);
        (contrast ? paint_flat : stone_paint)(cr, colour, (Spot){middle, middle}, radius);
        cairo_destroy(cr);
    }
}

void sprites_clear(Sprites *sprites)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        cairo_surface_destroy(sprites->surfaces[colour]);
    *sprites = (Sprites){0};
}

void sprites_put(const Sprites *sprites, cairo_t *cr, Colour colour, Spot centre, double alpha)
{
    cairo_set_source_surface(cr, sprites->surfaces[colour], centre.x - sprites->middle,
                             centre.y - sprites->middle);
    /* For a narrowed disc, Cairo's usual filter is a convolution many times slower. */
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, alpha);
}
