/* Stored reviews, as text that src/review/ reads and writes. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

gboolean store_save_review(Store *store, const Hash *game, const char *text);
char *store_find_review(Store *store, const Hash *game); /* or NULL */

/* Of Hash: the games over the network that have no result yet. */
GArray *store_unreviewable_games(Store *store);
