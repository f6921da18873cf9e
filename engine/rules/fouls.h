/* Black's fouls in Renju. */
#pragma once

#include "engine/rules/position.h"

/* The foul that a black stone on the empty `point` would be, or REFUSAL_NONE. `cells` holds a
 * Colour for each point; it is changed during the call, and left as it was. */
Refusal renju_foul(uint8_t *cells, int size, int point);
