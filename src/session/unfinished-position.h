/* Where this player's unfinished games over the network stand. */
#pragma once

#include "src/ai/review/fair-play.h"
#include "src/match/match.h"
#include "src/store/store.h"

Standstill standstill_of(const Match *match);

GArray *standstills_load(Store *store); /* of Standstill */

/* As fair_play_allows, for each of them. */
gboolean standstills_allow(const GArray *standstills, const SavedGame *game, GError **error);
