#include "src/draw/board.h"

#include "src/draw/guides.h"
#include "src/draw/stone.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    unsigned middle, edge, ink;
    unsigned plain; /* for high contrast: 3 to 1 against white, and 7 to 1 against black */
    bool grained;
    void (*paint_grid)(cairo_t *cr, const BoardLayout *layout);
} Material;

static void stroke_grid(cairo_t *cr, Spot first, int lines, int step)
{
    double length = (double)(lines - 1) * step;
    for (int i = 0; i < lines; i++) {
        cairo_move_to(cr, first.x + i * step, first.y);
        cairo_rel_line_to(cr, 0, length);
        cairo_move_to(cr, first.x, first.y + i * step);
        cairo_rel_line_to(cr, length, 0);
    }
    cairo_set_line_width(cr, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    cairo_stroke(cr);
}

/* Dots `inset` lines in from each corner of a grid, and between those on a large one. */
static void fill_stars(cairo_t *cr, Spot first, int lines, int step, int inset, double radius)
{
    enum { LINES_FOR_SIDE_STARS = 17 };
    const int places[] = {inset, lines - 1 - inset, lines / 2};
    int count = lines % 2 && lines >= LINES_FOR_SIDE_STARS ? 3 : 2;
    for (int row = 0; row < count; row++)
        for (int column = 0; column < count; column++)
            paint_circle(cr, first.x + places[column] * step, first.y + places[row] * step, radius);
    cairo_fill(cr);
}

static void paint_squares(cairo_t *cr, const BoardLayout *layout)
{
    Spot corner = layout_corner(layout, 0);
    Spot first = {corner.x + 0.5, corner.y + 0.5};
    stroke_grid(cr, first, layout->size + 1, layout->cell);
    fill_stars(cr, first, layout->size + 1, layout->cell, 2, layout->cell * 0.055);
}

static void paint_lines(cairo_t *cr, const BoardLayout *layout)
{
    Spot first = layout_centre(layout, 0);
    double radius = fmax(2, layout->cell * 0.09);
    stroke_grid(cr, first, layout->size, layout->cell);
    fill_stars(cr, first, layout->size, layout->cell, layout->size < 13 ? 2 : 3, radius);
    if (layout->size % 2) {
        Spot middle = layout_centre(layout, layout->size * layout->size / 2);
        paint_circle(cr, middle.x, middle.y, radius);
        cairo_fill(cr);
    }
}

static const Material materials[] = {
    [BOARD_SQUARES] = {0x2f9463, 0x1f7249, 0x12492d, 0x3fa871, false, paint_squares},
    [BOARD_LINES] = {0xeecb8b, 0xd9a960, 0x5b3f1a, 0xbd8c3e, true, paint_lines},
};

static void paint_grain(cairo_t *cr, Spot corner, double side)
{
    enum { STREAKS = 90 };
    for (int i = 0; i < STREAKS; i++) {
        /* Sines of unrelated periods look irregular, yet are the same at every size. */
        double x = corner.x + side * (i + sin(i * 12.9)) / STREAKS;
        double bend = side * 0.012 * sin(i * 0.23);
        cairo_move_to(cr, x, corner.y);
        cairo_rel_curve_to(cr, bend, side / 3, -bend, side * 2 / 3, bend / 2, side);
        cairo_set_line_width(cr, side * (0.003 + 0.002 * sin(i * 5.3)));
        paint_use(cr, rgb_of(0x9a6425), 0.06 + 0.04 * sin(i * 7.7));
        cairo_stroke(cr);
    }
}

/* Fills the clip. */
static void paint_material(cairo_t *cr, const Material *material, Spot corner, double side)
{
    double x = corner.x + side * 0.45, y = corner.y + side * 0.4;
    cairo_pattern_t *light = cairo_pattern_create_radial(x, y, 0, x, y, side * 0.8);
    paint_add_stop(light, 0, rgb_of(material->middle), 1);
    paint_add_stop(light, 1, rgb_of(material->edge), 1);
    cairo_rectangle(cr, corner.x, corner.y, side, side);
    paint_fill_with(cr, light);
    if (material->grained)
        paint_grain(cr, corner, side);
}

static void paint_coordinates(cairo_t *cr, const BoardLayout *layout, const Position *position)
{
    paint_use_font(cr, fmin(fmax(layout->border * 0.5, 9), layout->cell * 0.6),
                   CAIRO_FONT_WEIGHT_NORMAL);
    paint_use(cr, rgb_of(0xffffff), 1);
    double near = layout->border / 2.0, far = layout->side - near;
    double letters = layout->y + (position->game->rows_from_top ? near : far) - 1;
    for (int i = 0; i < layout->size; i++) {
        Spot spot = layout_centre(layout, i * layout->size + i);
        char letter[] = {(char)('a' + i), '\0'}, number[12];
        snprintf(number, sizeof number, "%d", position_row_number(position, i));
        paint_centred_text(cr, letter, spot.x, letters);
        paint_centred_text(cr, number, layout->x + near, spot.y);
    }
}

/* In strips and corners: one rounded path would take a mask as large as the whole board. */
static void fill_border(cairo_t *cr, const BoardLayout *layout)
{
    double radius = round(layout->border * 0.45), length = layout->side - 2 * radius;
    for (int i = 0; i < 4; i++) {
        int column = i % 2, row = i / 2, across = row * (layout->side - layout->border);
        if (column)
            cairo_rectangle(cr, layout->x + across, layout->y + radius, layout->border, length);
        else
            cairo_rectangle(cr, layout->x + radius, layout->y + across, length, layout->border);
        cairo_fill(cr);
        paint_circle(cr, layout->x + radius + column * length, layout->y + radius + row * length,
                     radius);
        cairo_fill(cr);
    }
}

void board_paint_frame(cairo_t *cr, const BoardLayout *layout, const Position *position, Rgb colour)
{
    Square field = layout_field(layout);
    cairo_save(cr);
    paint_use(cr, colour, 1);
    fill_border(cr, layout);
    paint_coordinates(cr, layout, position);

    /* A dark lip keeps the frame apart from felt of a like colour. */
    cairo_rectangle(cr, field.x - 1, field.y - 1, field.side + 2, field.side + 2);
    cairo_set_line_width(cr, 2);
    paint_use(cr, rgb_of(0), 0.55);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void board_paint_field(cairo_t *cr, const BoardLayout *layout, const Game *game, bool contrast)
{
    const Material *material = &materials[game->style];
    Square field = layout_field(layout);
    cairo_save(cr);
    cairo_rectangle(cr, field.x, field.y, field.side, field.side);
    cairo_clip(cr);
    if (contrast) {
        paint_use(cr, rgb_of(material->plain), 1);
        cairo_paint(cr);
        paint_use(cr, rgb_of(0), 1);
    } else {
        paint_material(cr, material, (Spot){field.x, field.y}, field.side);
        paint_use(cr, rgb_of(material->ink), 0.85);
    }
    material->paint_grid(cr, layout);
    cairo_restore(cr);
}

void board_paint(cairo_t *cr, const BoardLayout *layout, const Position *position, Rgb frame)
{
    board_paint_frame(cr, layout, position, frame);
    board_paint_field(cr, layout, position->game, false);
}

void board_paint_emblem(cairo_t *cr, const Game *game, double side)
{
    cairo_save(cr);
    paint_rounded_square(cr, 0, 0, side, side * 0.14);
    cairo_clip(cr);
    paint_material(cr, &materials[game->style], (Spot){0, 0}, side);
    for (int i = 0; i < 4; i++) {
        int column = i % 2, row = i / 2;
        Spot centre = {side * (0.29 + 0.42 * column), side * (0.29 + 0.42 * row)};
        bool white = game->moves_again ? row : column == row;
        if (i == 3 && game->foul)
            guides_paint_forbidden(cr, centre, side * 0.14);
        else if (white && game->pairs_to_win)
            paint_dashed_ring(cr, centre.x, centre.y, side * 0.15, rgb_of(0), 0.6);
        else
            stone_paint(cr, white ? COLOUR_WHITE : COLOUR_BLACK, centre, side * 0.18);
    }
    cairo_restore(cr);
}
