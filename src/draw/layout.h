/* Where a board and its points fall in a rectangle. Every length is a whole number, so that lines
 * stay sharp. */
#pragma once

#include "engine/rules/game.h"

typedef struct {
    int size;   /* points along one edge */
    int x, y;   /* the frame's top left corner */
    int side;   /* the frame's outer width and height */
    int border; /* the frame's thickness */
    int cell;   /* the distance between two points */
} BoardLayout;

typedef struct {
    double x, y;
} Spot;

typedef struct {
    int x, y, side;
} Square;

/* The largest board that fits, centred. */
BoardLayout layout_fit(int size, int width, int height);

/* All that the frame holds, with the last line of the grid. */
Square layout_field(const BoardLayout *layout);

/* The top left corner of a point's cell, and its middle. */
Spot layout_corner(const BoardLayout *layout, int point);
Spot layout_centre(const BoardLayout *layout, int point);

/* POINT_NONE on the frame and outside it. */
int layout_point_at(const BoardLayout *layout, double x, double y);
