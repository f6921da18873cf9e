/* The card above the board: whose turn it is, or whatever the game needs the player to know or
 * decide instead. There is always exactly one, so that the board keeps its size and place. */
#pragma once

#include "src/view/card.h"

/* What the player has asked for, and has yet to confirm. */
typedef enum {
    CONFIRM_NOTHING,
    CONFIRM_RESIGN,
    CONFIRM_DRAW,
    CONFIRM_RESTART,
} Confirmation;

/* By the name of its command. Any other word, or NULL, is CONFIRM_NOTHING. */
Confirmation confirmation_named(const char *command);

/* There must be a game. */
Card game_card(Pool *pool, Confirmation confirmation);

/* In its place, while the board shows a winning line. */
Card winning_line_card(Pool *pool);
