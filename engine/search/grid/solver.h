/* Proves wins in which every turn of the loser's is spent on stopping a threat to win at once: by
 * double threats in Connect6, and by fours and captures in Pente. The board is a GridBoard. */
#pragma once

#include "engine/search/lines/solver.h"

extern const Prover grid_prover;
