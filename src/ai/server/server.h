/* Our computer player as an engine for other programs: their commands in, its replies out. */
#pragma once

#include "engine/formats/protocols.h"
#include "engine/search/search.h"

#include <stdio.h>

typedef struct Server Server;

/* Of `limits`, the level, threads and seconds count. The seconds are the most for a move, or 0 to
 * leave that to the other program. */
Server *server_new(Protocol protocol, const SearchRequest *limits, FILE *replies);

/* Takes any part of the input. FALSE once it has been told to end. */
gboolean server_feed(Server *server, Span bytes);

/* For the end of the input. A move that was asked for is still given. */
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)
