/* The controls for setting up a position: its game, its size, what a click puts on the board, and
 * who is to move. */
#pragma once

#include "ui/gtk/study/command-button.h"

#define PARLOUR_TYPE_EDITOR (editor_get_type())
G_DECLARE_FINAL_TYPE(Editor, editor, PARLOUR, EDITOR, GtkBox)

Editor *editor_new(Study *study);

/* While the study has a draft. */
void editor_update(Editor *self);

/* Puts the chosen stone on a point, or takes it away if it is there already. */
void editor_choose_point(Editor *self, int point);

void editor_next_stone(Editor *self);
