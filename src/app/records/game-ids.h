/* Games as people name them: by the start of an id. */
#pragma once

#include "src/store/library.h"

/* Of gint64, without repeats. It fails unless each of `ids` names one of the games that the filter
 * finds. */
GArray *game_ids_find(Store *store, const LibraryFilter *filter, char **ids, GError **error);

/* These say that `prefix` names no game, or several, and are FALSE. */
gboolean refuse_unknown_id(const char *prefix, GError **error);
gboolean refuse_ambiguous_id(const char *prefix, GError **error);
