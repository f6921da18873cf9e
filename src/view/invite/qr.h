/* QR codes. Whoever draws one makes it black on white, since many readers fail on any other. */
#pragma once

#include "src/view/snapshot.h"

typedef struct {
    int side;           /* in modules, with the white margin; 0 if it could not be made */
    const guint8 *dark; /* row by row */
} QrCode;

QrCode qr_encode(Pool *pool, const char *text);

/* Beyond the edge it is white. */
static inline gboolean qr_is_dark(const QrCode *code, int column, int row)
{
    return column < code->side && row < code->side && code->dark[row * code->side + column];
}
