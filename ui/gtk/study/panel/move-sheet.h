/* The actions of a study's line, with the review's signs and values. Choosing one goes there. */
#pragma once

#include "src/view/study/study-view.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_MOVE_SHEET (move_sheet_get_type())
G_DECLARE_FINAL_TYPE(MoveSheet, move_sheet, PARLOUR, MOVE_SHEET, GtkScrolledWindow)

MoveSheet *move_sheet_new(void);
void move_sheet_update(MoveSheet *self, const Study *study, const StudyView *view);
