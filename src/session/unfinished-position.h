/* Where this player's unfinished games over the network stand. */
#pragma once

#include "src/ai/review/fair-play.h"
#include "src/match/match.h"
#include "src/store/store.h"

UnfinishedPosition unfinished_position_of(const Match *match);

GArray *unfinished_positions_load(Store *store); /* of UnfinishedPosition */

/* As fair_play_allows, for each of them. */
gboolean unfinished_positions_allow(const GArray *positions, const SavedGame *game, GError **error);
