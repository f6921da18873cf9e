/* Sentences for a screen reader about what the eye takes in from the board. */
#pragma once

#include "engine/rules/position.h"

/* What a move did to the other stones, as in "2 discs flip: d4, e5."; NULL if nothing. */
char *describe_turnover(const Position *before, const Position *after);
