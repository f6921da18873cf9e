/* The messages between Parlour and parlour-mdns, over a socket that keeps each one whole. They are
 * GVariants, so that neither program has a parser of its own or trusts the other's memory layout.
 * Parlour sends the publication once; any later message asks for a refresh. */
#pragma once

#include "discovery/publication.h"
#include "discovery/report.h"

/* Each is FALSE when the other side has gone, or speaks something else. */
gboolean wire_send_publication(GSocket *socket, const Publication *publication);
gboolean wire_receive_publication(GSocket *socket, Publication *publication);
gboolean wire_send_refresh(GSocket *socket);
gboolean wire_receive_refresh(GSocket *socket);
gboolean wire_send_report(GSocket *socket, const Report *report);
gboolean wire_receive_report(GSocket *socket, Report *report);
