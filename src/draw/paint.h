/* Colours and shapes that the painters share. */
#pragma once

#include <cairo.h>

typedef struct {
    double red, green, blue;
} Rgb;

/* From 0xRRGGBB. */
Rgb rgb_of(unsigned hex);

/* `share` is how much of `to` there is in the result, from 0 to 1. */
Rgb rgb_mix(Rgb from, Rgb to, double share);

void paint_use(cairo_t *cr, Rgb colour, double alpha);
void paint_add_stop(cairo_pattern_t *gradient, double offset, Rgb colour, double alpha);

/* Fills the path with `pattern`, and frees the pattern. */
void paint_fill_with(cairo_t *cr, cairo_pattern_t *pattern);

/* Both add to the path. */
void paint_circle(cairo_t *cr, double x, double y, double radius);
void paint_rounded_square(cairo_t *cr, double x, double y, double side, double radius);

void paint_dashed_ring(cairo_t *cr, double x, double y, double radius, Rgb colour, double alpha);

void paint_use_font(cairo_t *cr, double size, cairo_font_weight_t weight);
void paint_centred_text(cairo_t *cr, const char *text, double x, double y);
