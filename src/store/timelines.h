/* What a program remembers of where it has been during each unfinished game over the network. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

/* The game must have been saved. `attended` says that it is not adjourned. */
gboolean store_save_timeline(Store *store, const Hash *match, GBytes *bytes, gboolean attended,
                             const Hash *reach);
void store_drop_timeline(Store *store, const Hash *match);

GBytes *store_timeline(Store *store, const Hash *match, Hash *reach); /* or NULL */
gboolean store_is_attended(Store *store, const Hash *match);
