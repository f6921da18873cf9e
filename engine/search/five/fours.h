/* A quick search for a victory by continuous fours (VCF). What it finds is certain, but it tries
 * only fours that build on each other, so it can miss one. */
#pragma once

#include "engine/search/five/moves.h"

enum { FOURS_MAX_PLIES = 41 };

/* For the side to move, whose duty is DUTY_FREE. */
Proof five_win_by_fours(Board *board, Budget *budget, int max_plies);
