/* Everything on top of the board: stones, marks, discs in mid-flip and captives leaving. */
#pragma once

#include "src/draw/marks.h"

void pieces_paint(cairo_t *cr, const BoardLayout *layout, const Position *position,
                  const Marks *marks);

/* How long discs take to flip, and captives to leave, between two positions; 0 if none does. */
double pieces_ripple_seconds(const Position *before, const Position *after);

/* Whether what is on a point changes between two moments of that ripple. */
bool pieces_point_moves(const Position *before, const Position *after, int point, double from,
                        double to);
