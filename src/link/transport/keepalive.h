/* How long either side of one link may say nothing, with no I/O.
 *
 * Each ping says how long its sender is content to wait, and the shorter of the two wishes holds.
 * So a crowd slows down only where both sides agree, and either can speed the link up again. */
#pragma once

#include "src/common/json.h"
#include "src/common/time.h"

typedef struct {
    Milliseconds ours, theirs; /* the wishes, as last told */
    Milliseconds heard_at;
    Milliseconds due; /* when we should next hear from the peer */
} Keepalive;

Keepalive keepalive_new(Milliseconds now);

/* The wish that keeps the pings of so many idle links to a trickle. */
Milliseconds keepalive_wish(guint links);

Milliseconds keepalive_interval(const Keepalive *keepalive);

/* For every frame. `message` may be NULL. */
void keepalive_hear(Keepalive *keepalive, const json_t *message, Milliseconds now);

/* Whether to ping, when we have sent nothing for so long. */
gboolean keepalive_calls_for_ping(const Keepalive *keepalive, Milliseconds wish,
                                  Milliseconds quiet_for);
json_t *keepalive_ping(Keepalive *keepalive, Milliseconds wish, Milliseconds now); /* send it now */

/* Whether the peer has been silent for `limit`, which is stated for a link at its quickest. */
gboolean keepalive_is_silent(const Keepalive *keepalive, Milliseconds limit, Milliseconds now);
