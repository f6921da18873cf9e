/* The networks on which guests could reach this computer, and which is the likeliest. */
#pragma once

#include "src/link/address.h"

/* From the least likely to have phones on it. */
typedef enum {
    NETWORK_LOOPBACK,
    NETWORK_TUNNEL,
    NETWORK_VIRTUAL, /* a bridge, or a container's */
    NETWORK_WIRED,
    NETWORK_WIRELESS,
} NetworkKind;

typedef struct {
    char *host;      /* our address, in numbers */
    char *interface; /* "wlan0" */
    char *ssid;      /* the name of a Wi-Fi network, clean; NULL if it is not known */
    NetworkKind kind;
    GInetAddressMask *subnet; /* may be NULL */
} GuestNetwork;

/* Of GuestNetwork: those of `interfaces` that have IPv4, or just `listen` if that is one address.
 */
GPtrArray *guest_networks_list(const GPtrArray *interfaces, Address *listen);

/* By host or interface. NULL finds none. */
const GuestNetwork *guest_networks_find(const GPtrArray *networks, const char *name);

/* One on which there is another computer among `players`, or else one of the likeliest kind. */
const GuestNetwork *guest_networks_best(const GPtrArray *networks, const GPtrArray *players);
