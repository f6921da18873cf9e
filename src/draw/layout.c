#include "src/draw/layout.h"

#include <math.h>

enum { BORDERS_PER_SIDE = 22 };

BoardLayout layout_fit(int size, int width, int height)
{
    int room = width < height ? width : height;
    int cell = (room - 2 * (room / BORDERS_PER_SIDE)) / size;
    if (cell < 1)
        cell = 1;
    int border = room > cell * size ? (room - cell * size) / 2 : 0;
    int side = cell * size + 2 * border;
    return (BoardLayout){size, (width - side) / 2, (height - side) / 2, side, border, cell};
}

Square layout_field(const BoardLayout *layout)
{
    return (Square){layout->x + layout->border, layout->y + layout->border,
                    layout->size * layout->cell + 1};
}

Spot layout_corner(const BoardLayout *layout, int point)
{
    int column = point % layout->size, row = point / layout->size;
    return (Spot){layout->x + layout->border + column * layout->cell,
                  layout->y + layout->border + row * layout->cell};
}

Spot layout_centre(const BoardLayout *layout, int point)
{
    Spot corner = layout_corner(layout, point);
    /* The middle of a pixel, where a line one pixel wide is sharp. */
    double half = floor(layout->cell / 2.0) + 0.5;
    return (Spot){corner.x + half, corner.y + half};
}

int layout_point_at(const BoardLayout *layout, double x, double y)
{
    double column = floor((x - layout->x - layout->border) / layout->cell);
    double row = floor((y - layout->y - layout->border) / layout->cell);
    if (column < 0 || column >= layout->size || row < 0 || row >= layout->size)
        return POINT_NONE;
    return (int)row * layout->size + (int)column;
}
