/* The board, under the card that says what the game needs next. */
#pragma once

#include "ui/gtk/play/game-cards.h"

#define PARLOUR_TYPE_PLAY_PAGE (play_page_get_type())
G_DECLARE_FINAL_TYPE(PlayPage, play_page, PARLOUR, PLAY_PAGE, GtkBox)

PlayPage *play_page_new(App *app);

/* Gives the keyboard to the board, or to the buttons if a choice is due. */
void play_page_focus(PlayPage *self);

/* Shows a question such as "Resign this game?". DOUBT_NONE withdraws it, or a winning line. */
void play_page_confirm(PlayPage *self, Doubt doubt);

/* Plays the hint's line on the board, if it proves a win. */
void play_page_show_line(PlayPage *self);
