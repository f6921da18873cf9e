/* Everything on top of the board: stones, marks, discs in mid-flip and captives leaving. */
#pragma once

#include "src/draw/layout.h"

#include <cairo.h>

typedef struct {
    bool show_legal; /* where the game marks legal moves at all */
    int ghost;       /* these six are points, or POINT_NONE */
    int earlier;     /* a stone that was placed in the same turn as the last */
    int cursor;
    int refused;
    int hint;
    int verdict;
    const char *sign;        /* on the verdict's badge, such as "?!" */
    const uint16_t *numbers; /* to write on the stones, by point, with 0 for none; or NULL */
    const Position *before;  /* the position before the last move, or NULL */
    double seconds;          /* since that move */
} Marks;

/* Only what the position itself shows: the last move, a winning row, and the guides. */
Marks marks_none(void);

void pieces_paint(cairo_t *cr, const BoardLayout *layout, const Position *position,
                  const Marks *marks);

/* How long discs take to flip, and captives to leave, between two positions; 0 if none does. */
double pieces_ripple_seconds(const Position *before, const Position *after);
