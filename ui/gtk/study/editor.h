/* The controls for setting up a position: its game, its size, what a click puts on the board, and
 * who is to move. */
#pragma once

#include "ui/gtk/study/action-button.h"

#define PARLOUR_TYPE_EDITOR (editor_get_type())
G_DECLARE_FINAL_TYPE(Editor, editor, PARLOUR, EDITOR, GtkBox)

Editor *editor_new(void);

void editor_update(Editor *self, const EditorView *view);

void editor_next_stone(Editor *self);
