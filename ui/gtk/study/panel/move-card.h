/* Says what the position on show is, or what the puzzle asks, with the buttons that follow from
 * that. A screen reader hears each change. */
#pragma once

#include "ui/gtk/study/action-button.h"

#define PARLOUR_TYPE_MOVE_CARD (move_card_get_type())
G_DECLARE_FINAL_TYPE(MoveCard, move_card, PARLOUR, MOVE_CARD, GtkBox)

MoveCard *move_card_new(void);

/* After study_actions_update. */
void move_card_update(MoveCard *self, const MoveCardView *view);

/* Gives the keyboard to the first choice; FALSE if the action that is due is made on the board. */
gboolean move_card_focus_choices(MoveCard *self);

/* The same for the first of the other buttons; FALSE if there is none. */
gboolean move_card_focus_buttons(MoveCard *self);
