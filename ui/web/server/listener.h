/* Claims the door's folder and its port. */
#pragma once

#include <gio/gio.h>

/* Makes the folder, and locks it for as long as this process lasts. An earlier door that is still
 * ending its players is waited for. */
gboolean listener_claim_folder(const char *folder, GError **error);

/* Listens on `address`, or with NULL on every IPv4 one. Browsers keep their tokens by port, so it
 * remembers the port in the folder, and tries that first. */
GSocket *listener_open(const char *folder, const char *address, guint16 *port, GError **error);
