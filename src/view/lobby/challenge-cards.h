/* The cards for challenges, which every page shows. */
#pragma once

#include "src/view/card.h"

/* A card for the `most` oldest challenges to us, and for our own. They count down. */
void challenge_cards_add_open(Pool *pool, Cards *cards, guint most);

/* A card for our open table, and one for each missed challenge. */
void challenge_cards_add_standing(Pool *pool, Cards *cards);
