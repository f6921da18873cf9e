/* Parlour's style sheet and icon, and the accent colour that follows the game. */
#pragma once

#include "engine/rules/position.h"
#include "ui/gtk/widgets/widget.h"

typedef struct Theme Theme;

Theme *theme_new(GdkScreen *screen);
void theme_free(Theme *theme);

/* Purple for Black, green for White, and grey for COLOUR_NONE. */
void theme_set_accent(Theme *theme, Colour colour);

/* Painted rather than loaded, so that it shows without being installed. */
GdkPixbuf *theme_paint_icon(int side);
