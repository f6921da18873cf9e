/* Tells players what is asked of them, where that is more than to place a stone. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

typedef struct Match Match;

/* Whose action is due, what kind, and where stones may go; NULL for an ordinary move or a game that
 * is over. `viewer` is the seat that is addressed as "you", or COLOUR_NONE. */
char *guide_prompt(const Match *match, Colour viewer);

/* An action that is not made by pointing at the board. */
typedef struct {
    Action action;
    char label[96];
} Choice;

/* Of Choice, for whoever is to act. Where fouls are claimed, a claim is among them whether or not
 * it would succeed. */
GArray *guide_choices(const Position *position);
