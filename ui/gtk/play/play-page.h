/* The board, under the card that says what the game needs next. Its actions are "play.back",
 * and "play.undo", "play.restart", "play.hint" and "play.line" for games on this computer. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PLAY_PAGE (play_page_get_type())
G_DECLARE_FINAL_TYPE(PlayPage, play_page, PARLOUR, PLAY_PAGE, GtkBox)

PlayPage *play_page_new(App *app);

/* Gives the keyboard to the board, or to the buttons if a choice is due. */
void play_page_focus(PlayPage *self);

/* Asks whether to "resign", "draw" or "restart". Anything else, or NULL, withdraws the question or
 * a winning line. */
void play_page_confirm(PlayPage *self, const char *command);

/* Plays the hint's line on the board, if it proves a win. */
void play_page_show_line(PlayPage *self);
