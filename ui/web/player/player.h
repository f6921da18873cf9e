/* One guest as a player: an App that does what the door passes on, and answers it.
 * docs/reference/guest-protocol.md has the page's part of that. */
#pragma once

#include "src/common/line-pipe.h"

typedef struct GuestPlayer GuestPlayer;

/* From the door's `start`. It joins the network once the host has vouched for it. */
GuestPlayer *guest_player_new(const json_t *start, LinePipe *door, GError **error);

/* Says goodbye to the other players, and resigns nothing. */
void guest_player_free(GuestPlayer *self);

/* Any later message from the door. FALSE if the player cannot go on. */
gboolean guest_player_receive(GuestPlayer *self, json_t *message, GError **error);

/* Whether the guest has left for good, and nothing remains to be said. */
gboolean guest_player_is_done(const GuestPlayer *self);
