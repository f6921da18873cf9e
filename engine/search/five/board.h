/* The board that is searched. It keeps every point's shapes and threats up to date.
 *
 * A cell is a point on a wider grid, with a margin that lets lines run off the board unchecked. */
#pragma once

#include "engine/search/five/shapes.h"

#define KERNEL static inline __attribute__((always_inline))

enum {
    STRIDE = 32,
    FIRST_CELL = (REACH + 1) * STRIDE,
    CELLS = 2 * FIRST_CELL + BOARD_MAX_SIZE * STRIDE,
    CELL_BITS = 10, /* hold any cell that is on the board */
    CELL_NONE = 0,  /* as a move, a pass */
    MAX_PATH = 2 * BOARD_MAX_POINTS,
};

typedef struct {
    uint8_t threats[2][CELLS]; /* by colour; 0 where there is no empty point */
    uint8_t empty[CELLS];      /* all bits set on an empty point */
    uint32_t shapes[CELLS];    /* Black's four, then White's */
    uint32_t keys[CELLS][DIRECTIONS];
    uint32_t rows[BOARD_MAX_SIZE];    /* a bit for each stone */
    uint8_t points[BOARD_MAX_POINTS]; /* as in a Position */

    const ShapeTables *tables;
    int size, empties;
    Colour turn;
    uint64_t hash;
    int last_cell; /* played before the first move of the path */

    int ply;
    int16_t path[MAX_PATH];
    uint8_t present[MAX_PATH + 1][2]; /* by ply and colour: the threats found anywhere */
} Board;

static inline int five_step(int direction)
{
    static const int steps[DIRECTIONS] = {1, STRIDE, STRIDE + 1, STRIDE - 1};
    return steps[direction];
}

static inline int five_cell(int size, int point)
{
    return FIRST_CELL + point / size * STRIDE + point % size;
}

static inline int five_point(int size, int cell)
{
    return (cell - FIRST_CELL) / STRIDE * size + cell % STRIDE;
}

static inline Shape five_shape(const Board *board, int cell, Colour colour, int direction)
{
    return board->shapes[cell] >> (colour * DIRECTIONS + direction) * SHAPE_BITS &
           ((1 << SHAPE_BITS) - 1);
}

static inline unsigned five_present(const Board *board, Colour colour)
{
    return board->present[board->ply][colour];
}

/* The move made `ago` plies back, from 1; CELL_NONE if it is not known. */
static inline int five_recent(const Board *board, int ago)
{
    if (ago <= board->ply)
        return board->path[board->ply - ago];
    return ago == board->ply + 1 ? board->last_cell : CELL_NONE;
}

void five_board_set(Board *board, const ShapeTables *tables, const Position *position);
void five_play(Board *board, int cell);
void five_undo(Board *board);
uint64_t five_hash_after(const Board *board, int cell);

/* Whether `colour` may play on the empty `cell`. */
bool five_allowed(Board *board, int cell, Colour colour);
