/* Says what the position on show is, or what the puzzle asks, with the buttons that follow from
 * that. A screen reader hears each change. */
#pragma once

#include "ui/study/command-button.h"

#define PARLOUR_TYPE_NOTE (note_get_type())
G_DECLARE_FINAL_TYPE(Note, note, PARLOUR, NOTE, GtkBox)

Note *note_new(Study *study);

/* After commands_update. */
void note_update(Note *self);

/* Gives the keyboard to the first choice; FALSE if the action that is due is made on the board. */
gboolean note_focus_choices(Note *self);

/* The same for the first of the other buttons; FALSE if there is none. */
gboolean note_focus_buttons(Note *self);
