/* How the computer behaves as an opponent, apart from its moves. */
#pragma once

#include "engine/search/search.h"

/* In seconds: what an ordinary move should take, and the most that a hard one may. */
typedef struct {
    double usual, most;
} Allowance;

Allowance conduct_allow_untimed(void);

/* For the player to act, who has `left` seconds, and gets `increment` with each turn. */
Allowance conduct_allow(const Position *position, double left, double increment);

/* What the computer made of the position at its latest turn. */
typedef struct {
    double chance; /* its own, from 0 to 1 */
    bool proven;   /* then the chance is the result with best play */
} Outlook;

#define OUTLOOK_UNKNOWN ((Outlook){0.5, false})

Outlook conduct_outlook(const SearchResult *result);

/* `level` is 0 for an outside program. */
bool conduct_resigns(Outlook outlook, int level);
bool conduct_takes_draw(Outlook outlook, const Position *position);
