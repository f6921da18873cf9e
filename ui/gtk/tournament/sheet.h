/* Draws a table of text. Only what differs from the last one is redrawn, and the chosen row stays
 * chosen wherever it moves.
 *
 * Emits "chosen" when the choice may have changed, and "opened" (int game_number) for a double
 * click or Enter on a cell that has a game. */
#pragma once

#include "src/view/tournament/tables.h"
#include "ui/gtk/widgets/widget.h"

enum { NO_ROW = -1 };

#define PARLOUR_TYPE_SHEET (sheet_get_type())
G_DECLARE_FINAL_TYPE(Sheet, sheet, PARLOUR, SHEET, GtkTreeView)

/* Takes the pool that `view` is in. */
void sheet_show(Sheet *self, Pool *pool, SheetView view);

/* The id of the chosen row, or NO_ROW. */
int sheet_chosen(Sheet *self);
