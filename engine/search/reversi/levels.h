/* How far each level looks, and how it errs. */
#pragma once

#include "engine/search/reversi/think.h"

/* Sets the plan's depth, caution and biases. The player on move must have a move. */
void level_plan(Discs discs, const SearchRequest *request, Plan *plan);
