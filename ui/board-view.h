/* Shows a position and takes moves by pointer, or from strokes. Emits "point-chosen" (int point),
 * and "edge-reached" when a key would take the cursor off the board. */
#pragma once

#include "ui/keys.h"
#include "ui/widget.h"

#define PARLOUR_TYPE_BOARD_VIEW (board_view_get_type())
G_DECLARE_FINAL_TYPE(BoardView, board_view, PARLOUR, BOARD_VIEW, GtkDrawingArea)

/* Discs flip only within one match. */
void board_view_set(BoardView *self, const Hash *match, const Position *position, gboolean my_turn);

/* Crosses a point out for a moment. */
void board_view_refuse(BoardView *self, int point);

/* Marks a second stone as new, where a turn has two; POINT_NONE for none. */
void board_view_mark_earlier(BoardView *self, int point);

/* Keeps the cursor on show, rather than only after a key. */
void board_view_keep_cursor(BoardView *self, gboolean keep);

/* Moves the cursor, or chooses the point under it. */
void board_view_take_stroke(BoardView *self, Stroke stroke);
