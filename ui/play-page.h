/* The board, under the card that says what the game needs next. */
#pragma once

#include "ui/widget.h"

#define PARLOUR_TYPE_PLAY_PAGE (play_page_get_type())
G_DECLARE_FINAL_TYPE(PlayPage, play_page, PARLOUR, PLAY_PAGE, GtkBox)

PlayPage *play_page_new(Lobby *lobby);
void play_page_focus_board(PlayPage *self);

/* Shows or withdraws the question "Resign this game?". */
void play_page_confirm_resignation(PlayPage *self, gboolean asking);
