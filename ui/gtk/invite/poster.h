/* Draws the invitation as large as there is room for. */
#pragma once

#include "src/view/invite/invite.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_POSTER_AREA (poster_area_get_type())
G_DECLARE_FINAL_TYPE(PosterArea, poster_area, PARLOUR, POSTER_AREA, GtkDrawingArea)

typedef enum {
    POSTER_QR_ALONE,
    POSTER_BRIEF, /* with the address and the code */
    POSTER_WHOLE,
} PosterExtent;

/* With NULL it is hidden. */
void poster_area_show(PosterArea *self, const Poster *poster, PosterExtent extent);
