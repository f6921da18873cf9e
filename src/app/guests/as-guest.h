/* What a guest's player asks of its own app, besides commands and snapshots. */
#pragma once

#include "src/app/app.h"
#include "src/common/time.h"

gboolean as_guest_is_playing(App *app); /* over the network */
gboolean as_guest_is_busy(App *app);    /* with that, or with a tournament */

/* As games_set_browsers. It also tells the other players whether ours is silent. */
void as_guest_set_browsers(App *app, const Milliseconds *silent_for, guint count, int own);
