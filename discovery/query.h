/* Asks every network for its Parlour services, once, now.
 *
 * Avahi cannot be made to: its questions back off to an hour apart, and a new browser inherits the
 * timer of the old. The answers are multicast, so whichever responder is in use hears them. */
#pragma once

#include <glib.h>

/* The question makes every responder repeat all that it has, so one who knows of this many services
 * does without it. */
enum { QUERY_CROWD = 6 };

void query_send(void);

/* Whether some program has the port of mDNS, and does not share it. */
gboolean query_port_is_held(void);
