/* What the computer has learned: its stones and its opening choices in games that it lost. Each
 * level learns for itself, and a lesson holds in every rotation and reflection of its position. */
#pragma once

#include "src/match/match.h"
#include "src/store/store.h"

void lessons_learn(Store *store, const Match *lost, Colour seat, int level);

/* Of Action: those that lost from this position. */
GArray *lessons_recall(Store *store, const Position *position, int level);
