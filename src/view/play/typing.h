/* What a player who types is told about the game. It names only commands that would be accepted. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

/* Whether the board is worth drawing after the event. Of a burst of moves, only the last is. */
gboolean typing_shows_board(Pool *pool, const Event *event);

/* Whose action is due and how to make it, in a line or two; NULL unless the game is going on. */
const char *typing_prompt(Pool *pool);

/* What to type in answer to an event about a game or a challenge; else NULL. */
const char *typing_advice(Pool *pool, const Event *event);

/* The moves of a hint that proves a win; else NULL. */
const char *typing_winning_line(Pool *pool);
