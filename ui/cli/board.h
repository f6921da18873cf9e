/* Draws a position with characters. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

/* X is Black and O is White. The last stone is in parentheses, and a winning row in brackets. A #
 * is a forbidden point, a ? an offer, and a - a point that the opening rules out. With `hints`, a *
 * marks each legal point where there are few. */
char *board_draw(const Position *position, gboolean hints);

/* The position, with the number of each stone of `line` where it is to go. */
char *board_draw_line(const Position *position, const Action *line, int length);
