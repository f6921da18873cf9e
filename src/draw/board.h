/* The empty board: frame, coordinates, felt or wood, and grid. It does not change during a game,
 * so a view can keep it. */
#pragma once

#include "src/draw/layout.h"
#include "src/draw/paint.h"

void board_paint(cairo_t *cr, const BoardLayout *layout, const Position *position, Rgb frame);

/* A small picture of a game, in a square at the origin. It hints at fouls, captures and double
 * turns. */
void board_paint_emblem(cairo_t *cr, const Game *game, double side);
