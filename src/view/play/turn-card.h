/* The card of a game that is simply going on: whose action is due and what is asked of them, with a
 * button for each action that is not made on the board. */
#pragma once

#include "src/view/card.h"

/* `aside` is one more phrase for the second line, or NULL. */
Card turn_card(Pool *pool, const char *aside);

/* Those buttons; none unless it is our turn. */
const Button *turn_choices(Pool *pool, guint *count);
