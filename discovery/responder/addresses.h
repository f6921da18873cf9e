/* Publishes this machine's addresses under the responder's host name, and follows their changes.
 *
 * avahi-core can do this itself, but it also claims each address's reverse name. A daemon or a
 * second responder on the machine would contest that, and they would rename each other for ever. */
#pragma once

#include <avahi-core/core.h>

typedef struct Addresses Addresses;

/* NULL if the kernel will not tell of changes. */
Addresses *addresses_publish(AvahiServer *server);
void addresses_free(Addresses *addresses);
