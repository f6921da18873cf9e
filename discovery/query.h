/* Asks every network for its Parlour services, once, now.
 *
 * Avahi cannot be made to: its questions back off to an hour apart, and a new browser inherits the
 * timer of the old. The answers are multicast, so whichever responder is in use hears them. */
#pragma once

void query_send(void);
