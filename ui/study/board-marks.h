/* Puts a study on a board. */
#pragma once

#include "ui/board-view.h"
#include "ui/study/study.h"

/* The study must have something on show. */
void board_show_study(BoardView *board, const Study *study);
