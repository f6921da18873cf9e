/* Shows a position and takes moves by pointer, touch or screen reader, or from strokes. Emits
 * "point-chosen" (int point), "edge-reached" when a key would take the cursor off the board, and
 * "line-hidden" after board_view_hide_line. */
#pragma once

#include "engine/search/search.h"
#include "src/draw/marks.h"
#include "ui/gtk/widgets/keys.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_BOARD_VIEW (board_view_get_type())
G_DECLARE_FINAL_TYPE(BoardView, board_view, PARLOUR, BOARD_VIEW, GtkDrawingArea)

/* Discs flip only within one match. */
void board_view_set(BoardView *self, const Hash *match, const Position *position, gboolean my_turn);

/* Crosses a point out for a moment. */
void board_view_refuse(BoardView *self, int point);

/* Marks a second stone as new, where a turn has two; POINT_NONE for none. */
void board_view_mark_earlier(BoardView *self, int point);

/* Puts a star on a point; POINT_NONE for none. */
void board_view_mark_hint(BoardView *self, int point);

/* Writes numbers on the stones: one for each point of the board last set, with 0 for none. They are
 * copied. NULL takes them away. */
void board_view_set_numbers(BoardView *self, const guint16 *numbers);

/* Writes texts on points. They are copied. */
void board_view_set_labels(BoardView *self, const Labels *labels);

/* Puts a badge such as "?!" on a stone; POINT_NONE for none. */
void board_view_mark_verdict(BoardView *self, int point, const char *sign);

/* For setting up a position: any point may be chosen, so there is no ghost, dot or flip. */
void board_view_set_editing(BoardView *self, gboolean editing);

/* Whether the legal moves get dots, in a game that has few. */
void board_view_set_dots(BoardView *self, gboolean dots);

/* Plays a result's line over the position, with numbered stones. A click, a stroke or another
 * position takes it away. */
void board_view_show_line(BoardView *self, const SearchResult *result);
void board_view_hide_line(BoardView *self);
gboolean board_view_shows_line(BoardView *self);

/* Keeps the cursor on show, rather than only after a key. */
void board_view_keep_cursor(BoardView *self, gboolean keep);

/* Moves the cursor, or chooses the point under it. */
void board_view_take_stroke(BoardView *self, Stroke stroke);
