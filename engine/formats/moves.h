/* Moves as people write them in a line. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

/* Splits "f5 d6", "F5,D6", "1. f5 d6" or "f5d6" into tokens, and drops the move numbers. Whatever
 * is not a move stays one token, for action_parse to refuse. */
char **moves_split(const char *text);

/* Plays a token. A forced pass before it may have been left out. */
Refusal moves_play(Position *position, const char *token);
