/* What a host is asked before guests are affected. A card has no title if there is nothing to ask.
 */
#pragma once

#include "src/view/card.h"

Card rename_guest_question(Pool *pool, const char *who);
Card remove_guest_question(Pool *pool, const char *who);
Card dismiss_guests_question(Pool *pool);

/* Its button is the local request "quit". */
Card leave_guests_question(Pool *pool);
