/* Connects to whichever of a peer's addresses answers first. Attempts start DIAL_STAGGER_MS apart,
 * so an address that leads nowhere costs no more than that. */
#pragma once

#include "src/link/address.h"

typedef struct Dial Dial;

/* Called once, never from inside these functions, and it may free the dial. Without a socket,
 * `cause` is a clause for the user. */
typedef void (*DialDone)(GSocket *socket, const char *cause, gpointer data);

/* With `loopback_only`, nothing leaves this machine, not even a question about a name. */
Dial *dial_new(gboolean loopback_only, DialDone done, gpointer data);
void dial_add(Dial *dial, Address *address);

/* Adds the addresses of a typed host, looking its name up if need be. */
void dial_add_typed(Dial *dial, GNetworkAddress *typed);

void dial_free(Dial *dial);
