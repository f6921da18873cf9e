/* Every board of the round, as large as they fit. Only a board that has changed is redrawn. */
#pragma once

#include "src/view/tournament/wall.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_WALL_BOARDS (wall_boards_get_type())
G_DECLARE_FINAL_TYPE(WallBoards, wall_boards, PARLOUR, WALL_BOARDS, GtkDrawingArea)

/* `view` must last until the next call has returned. */
void wall_boards_show(WallBoards *self, const WallView *view);
