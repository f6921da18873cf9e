/* Shows a position and takes moves by pointer and keyboard. Emits "point-chosen" (int point). */
#pragma once

#include "ui/widget.h"

#define PARLOUR_TYPE_BOARD_VIEW (board_view_get_type())
G_DECLARE_FINAL_TYPE(BoardView, board_view, PARLOUR, BOARD_VIEW, GtkDrawingArea)

/* Discs flip only within one match. */
void board_view_set(BoardView *self, const Hash *match, const Position *position, gboolean my_turn);

/* Crosses a point out for a moment. */
void board_view_refuse(BoardView *self, int point);
