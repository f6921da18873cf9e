/* One point of the board, as a screen reader sees it. */
#pragma once

#include "ui/gtk/board/board-view.h"

#define PARLOUR_TYPE_BOARD_CELL (board_cell_get_type())
G_DECLARE_FINAL_TYPE(BoardCell, board_cell, PARLOUR, BOARD_CELL, AtkObject)

BoardCell *board_cell_new(BoardView *board, int point);

/* Tells of any change to its name, or to whether it has the cursor. */
void board_cell_update(BoardCell *self);

/* The board's way to let go: a screen reader may hold the cell for longer. */
void board_cell_retire(BoardCell *self);
