/* Puts a study on a board. */
#pragma once

#include "ui/gtk/board/board-view.h"
#include "ui/gtk/study/study.h"

/* The study must have something on show. */
void board_show_study(BoardView *board, const Study *study);

/* The numbers that the board shows, by point; FALSE if it shows none. A variation's stones are
 * numbered from its start, unless all are. */
gboolean study_number_stones(const Study *study, guint16 numbers[BOARD_MAX_POINTS]);
