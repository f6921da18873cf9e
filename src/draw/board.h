/* The empty board: frame, coordinates, felt or wood, and grid. */
#pragma once

#include "src/draw/layout.h"
#include "src/draw/paint.h"

void board_paint(cairo_t *cr, const BoardLayout *layout, const Position *position, Rgb frame);

/* Its two parts: the frame, whose colour tells the turn, and the field, which is slow to paint. */
void board_paint_frame(cairo_t *cr, const BoardLayout *layout, const Position *position,
                       Rgb colour);
void board_paint_field(cairo_t *cr, const BoardLayout *layout, const Game *game, bool contrast);

/* A small picture of a game, in a square at the origin. It hints at fouls, captures and double
 * turns. */
void board_paint_emblem(cairo_t *cr, const Game *game, double side);
