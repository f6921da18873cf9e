/* Five in a row, for the search. The board is a Board. */
#pragma once

#include "engine/search/lines/board.h"

extern const Rules five_rules;
