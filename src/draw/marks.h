/* What is drawn over the stones. Each mark has a shape of its own, so none depends on colour. */
#pragma once

#include "src/draw/labels.h"
#include "src/draw/stone.h"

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
    const Labels *labels;    /* or NULL */
    const Position *before;  /* the position before the last move, or NULL */
    double seconds;          /* since that move */
    bool contrast;           /* for a high-contrast theme */
    Sprites *sprites;        /* kept by a view from frame to frame, or NULL */
} Marks;

/* Only what the position itself shows: the last move, a winning row, and the guides. */
Marks marks_none(void);

/* Of a badge, as 0xRRGGBB. */
unsigned marks_verdict_colour(const char *sign);

typedef struct {
    cairo_t *cr;
    const BoardLayout *layout;
    const Position *position;
    double radius; /* of a stone */
    const Sprites *sprites;
} Painter;

void marks_paint(const Painter *painter, const Marks *marks);
