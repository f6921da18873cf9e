/* Everything on top of the board: stones, marks, and discs caught in mid-flip. */
#pragma once

#include "src/draw/layout.h"

#include <cairo.h>

typedef struct {
    bool show_legal; /* where the game marks legal moves at all */
    int ghost;       /* these three are points, or POINT_NONE */
    int cursor;
    int refused;
    const Position *before; /* while discs flip: the position before the last move; else NULL */
    double seconds;         /* since that move */
} Marks;

/* Only what the position itself shows: the last move and a winning row. */
Marks marks_none(void);

void pieces_paint(cairo_t *cr, const BoardLayout *layout, const Position *position,
                  const Marks *marks);

/* How long the discs that differ between two positions take to flip; 0 if none does. */
double pieces_ripple_seconds(const Position *before, const Position *after);
