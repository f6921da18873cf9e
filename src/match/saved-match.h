/* A match as a game file holds it. */
#pragma once

#include "engine/formats/saved.h"
#include "src/match/match.h"

/* It need not be over. The names and the winner go by the colours as they are now. */
SavedGame *match_to_saved(const Match *match);
