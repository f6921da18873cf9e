/* Draws a position with characters. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

/* X is Black and O is White. The last stone is in parentheses, and a winning row in brackets. With
 * `hints`, a * marks each legal point in games that show them. */
char *board_draw(const Position *position, gboolean hints);
