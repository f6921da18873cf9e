/* The Play page as a whole. */
#pragma once

#include "src/view/play/game-card.h"

/* The game's card, or the winning line's; and then one for a challenge, if any is open. */
Cards play_cards(Pool *pool, Confirmation confirmation, gboolean shows_line);
