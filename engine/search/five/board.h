/* The board that is searched. It keeps every point's shapes and threats up to date. */
#pragma once

#include "engine/search/five/shapes.h"

/* What a stone changes on the points in line with it. */
typedef struct {
    uint32_t shapes[REACH][2 * DIRECTIONS];
    uint8_t threats[REACH][2 * DIRECTIONS][2];
} Before;

typedef struct {
    Lines lines;
    const ShapeTables *tables;
    uint8_t threats[2][CELLS];        /* by colour; 0 where there is no empty point */
    uint32_t shapes[CELLS];           /* Black's four, then White's */
    uint8_t points[BOARD_MAX_POINTS]; /* as in a Position */
    uint8_t present[MAX_PATH + 1][2]; /* by ply and colour: the threats found anywhere */
    Before before[MAX_PATH];          /* by ply */
} Board;

static inline Shape five_shape(const Board *board, int cell, Colour colour, int direction)
{
    return board->shapes[cell] >> (colour * DIRECTIONS + direction) * SHAPE_BITS &
           ((1 << SHAPE_BITS) - 1);
}

static inline unsigned five_present(const Board *board, Colour colour)
{
    return board->present[board->lines.ply][colour];
}

void five_board_set(Board *board, const ShapeTables *tables, const Position *position);
void five_play(Board *board, int cell);
void five_undo(Board *board);
uint64_t five_hash_after(const Board *board, int cell);

/* Whether `colour` may play on the empty `cell`. */
bool five_allowed(Board *board, int cell, Colour colour);
