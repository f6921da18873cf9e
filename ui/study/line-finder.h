/* A button that looks for a forced win in the position on a board, and plays it there. */
#pragma once

#include "ui/board-view.h"

#define PARLOUR_TYPE_LINE_FINDER (line_finder_get_type())
G_DECLARE_FINAL_TYPE(LineFinder, line_finder, PARLOUR, LINE_FINDER, GtkBox)

void line_finder_attach(LineFinder *self, Lobby *lobby, BoardView *board);

/* Drops any search, answer and line. The finder shows only in a stone game. */
void line_finder_set(LineFinder *self, const Position *position);
