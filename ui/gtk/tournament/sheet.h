/* A table of text. To bring it up to date, put every column and row in order and then finish: only
 * what differs is redrawn, and the chosen row stays chosen wherever it moves.
 *
 * Emits "chosen" when the choice may have changed, and "opened" (int game_number) for a double
 * click or Enter on a cell that has a game. */
#pragma once

#include "ui/gtk/widgets/widget.h"

enum { SHEET_NO_GAME = -1, NO_ROW = -1 };

typedef enum { COLUMN_FIGURE, COLUMN_WORDS, COLUMN_NAME } ColumnKind;

#define PARLOUR_TYPE_SHEET (sheet_get_type())
G_DECLARE_FINAL_TYPE(Sheet, sheet, PARLOUR, SHEET, GtkTreeView)

/* It is as wide as the title or `sample`; a name's column also shares the room that is left.
 * `meaning` explains the title, and may be NULL. */
void sheet_put_column(Sheet *self, ColumnKind kind, const char *title, const char *meaning,
                      const char *sample);

void sheet_put_row(Sheet *self, int id, gboolean bold);

/* Takes both texts; either may be NULL. `note` is the tooltip, and is spoken. */
void sheet_take_cell(Sheet *self, char *text, char *note, int game_number);

void sheet_finish(Sheet *self);

/* The id of the chosen row, or NO_ROW. */
int sheet_chosen(Sheet *self);
