/* A position as a picture file: the board as the window shows it, with the last move marked. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

typedef enum { PICTURE_PNG, PICTURE_SVG } PictureFormat;

/* The whole file, or NULL and the reason. `numbers` go on the stones, by point, or are NULL. */
GBytes *picture_render(const Position *position, const guint16 *numbers, PictureFormat format,
                       GError **error);
