#include "src/draw/paint.h"

#include <math.h>

Rgb rgb_of(unsigned hex)
{
    return (Rgb){(hex >> 16 & 0xff) / 255.0, (hex >> 8 & 0xff) / 255.0, (hex & 0xff) / 255.0};
}

Rgb rgb_mix(Rgb from, Rgb to, double share)
{
    return (Rgb){from.red + (to.red - from.red) * share,
                 from.green + (to.green - from.green) * share,
                 from.blue + (to.blue - from.blue) * share};
}

void paint_use(cairo_t *cr, Rgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

void paint_add_stop(cairo_pattern_t *gradient, double offset, Rgb colour, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, colour.red, colour.green, colour.blue,
                                      alpha);
}

void paint_fill_with(cairo_t *cr, cairo_pattern_t *pattern)
{
    cairo_set_source(cr, pattern);
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
}

void paint_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * M_PI);
}

void paint_rounded_square(cairo_t *cr, double x, double y, double side, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + side - radius, y + radius, radius, -M_PI_2, 0);
    cairo_arc(cr, x + side - radius, y + side - radius, radius, 0, M_PI_2);
    cairo_arc(cr, x + radius, y + side - radius, radius, M_PI_2, M_PI);
    cairo_arc(cr, x + radius, y + radius, radius, M_PI, M_PI + M_PI_2);
    cairo_close_path(cr);
}

void paint_dashed_ring(cairo_t *cr, double x, double y, double radius, Rgb colour, double alpha)
{
    double dash = radius * M_PI / 10;
    cairo_save(cr);
    paint_circle(cr, x, y, radius);
    cairo_set_dash(cr, &dash, 1, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cr, fmax(1.5, radius * 0.12));
    paint_use(cr, colour, alpha);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void paint_use_font(cairo_t *cr, double size, cairo_font_weight_t weight)
{
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, weight);
    cairo_set_font_size(cr, size);
}

void paint_centred_text(cairo_t *cr, const char *text, double x, double y)
{
    cairo_text_extents_t extents, digit;
    cairo_text_extents(cr, text, &extents);
    cairo_text_extents(cr, "0", &digit);
    cairo_move_to(cr, round(x - extents.x_advance / 2), round(y + digit.height / 2));
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}
