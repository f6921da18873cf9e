/* One game to study: its board, players and moves, variations and comments, and its review. It also
 * sets up positions by hand. */
#pragma once

#include "src/view/library/exhibit.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_REPLAY (replay_get_type())
G_DECLARE_FINAL_TYPE(Replay, replay, PARLOUR, REPLAY, GtkBox)

/* Before anything else. */
void replay_attach(Replay *self, App *app);

/* Copies the game, and shows its last position. NULL shows nothing. `row` is the game's in the
 * library, or 0. */
void replay_set(Replay *self, const SavedGame *game, gint64 row);

/* After replay_set: the final colour of the player whose mistakes are puzzles. With COLOUR_NONE,
 * the user picks a side. */
void replay_set_own_colour(Replay *self, Colour colour);

/* Shows the game's review, and starts one if there is none. */
void replay_review(Replay *self);

/* Opens the editor on the position on show, or on a new board if no game was set. */
void replay_set_up(Replay *self);

/* What is on show, until that next changes. Its game is NULL if there is nothing. */
Exhibit replay_exhibit(Replay *self);
