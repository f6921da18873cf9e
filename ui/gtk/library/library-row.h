/* What the library's list shows of one game. */
#pragma once

#include "src/view/snapshot.h"

#include <cairo.h>

enum { THUMBNAIL_SIDE = 64 };

typedef struct {
    char *markup;
    cairo_surface_t *thumbnail; /* of the final position; NULL if the game cannot be read */
} LibraryRow;

/* `scale` is the display's. */
LibraryRow *library_row_new(App *app, gint64 row, int scale);
void library_row_free(LibraryRow *row);
