/* What a guest's player has to know of its host's network. */
#pragma once

#include "src/app/network/network.h"

typedef struct {
    Key key;
    guint16 port;
    Room room;
    gint64 moves; /* how often the host has ended all its links, and started afresh */
} HostPlace;

/* In a host. */
HostPlace network_own_place(Network *network);
const char *network_listen_text(Network *network); /* as --listen gave it, or NULL */

/* In a guest, before network_start and whenever it may be different. */
void network_follow_host(Network *network, const HostPlace *place);
const HostPlace *network_host(Network *network);
