/* Matches in the store. */
#pragma once

#include "src/match/match.h"
#include "src/store/games.h"

/* Checks every signature again. Where the stored game is damaged this sets `error`, and still
 * returns the part before the damage if the header is sound. */
Match *archive_load(Store *store, const StoredGame *game, GError **error);

OwnResult archive_result(const Match *match, Colour seat);

/* Saves the entries from position `first` on, and the summary as `seat` sees it. */
gboolean archive_save(Store *store, const Match *match, Colour seat, guint first);

/* Puts in the library one game that was stored before there was one. It checks every signature,
 * which takes some milliseconds. FALSE once there is no more that it can do. */
gboolean archive_list_next(Store *store);
