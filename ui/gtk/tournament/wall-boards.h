/* Every board of the round, as large as they fit. Only a board that has changed is redrawn. */
#pragma once

#include "src/app/tournaments/tournaments.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_WALL_BOARDS (wall_boards_get_type())
G_DECLARE_FINAL_TYPE(WallBoards, wall_boards, PARLOUR, WALL_BOARDS, GtkDrawingArea)

void wall_boards_set(WallBoards *self, App *app, const Tournament *tournament);
