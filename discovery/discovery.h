/* Announces this player as _parlour._tcp and reports where others might be. It says nothing about
 * who they are or whether they are still there; the link does that.
 *
 * Avahi runs off the main thread. Every callback comes from the main loop that was the default
 * at discovery_new, never from inside these functions, and none after discovery_free. */
#pragma once

#include <gio/gio.h>

/* A TXT record, which anyone on the network can read. It stays the same for as long as its service
 * is published. */
typedef struct {
    int version;
    char hint[17]; /* the first 16 lower-case hexadecimal digits of the key */
    gboolean in_room;
} Announcement;

typedef enum {
    DISCOVERY_STARTING,
    DISCOVERY_DAEMON,   /* through the system's avahi-daemon */
    DISCOVERY_EMBEDDED, /* through our own responder */
    DISCOVERY_FAILED,   /* neither works; still trying */
} DiscoveryState;

typedef struct {
    /* One address of a service that is not our own, with its port and, if link-local, its scope id.
     * It comes for each address that is learned, IPv4 and IPv6, and may repeat. */
    void (*found)(const char *instance, const Announcement *announcement,
                  GInetSocketAddress *address, gpointer data);
    /* The service was withdrawn on every interface. */
    void (*lost)(const char *instance, gpointer data);
    /* `detail` is NULL, or a translated phrase that says why the daemon is not in use, or why
     * discovery has failed. */
    void (*state)(DiscoveryState state, const char *detail, gpointer data);
    /* The path of parlour-mdns, newly allocated. Asked for only when the daemon cannot be used. */
    char *(*find_responder)(void);
} DiscoveryHandlers;

typedef struct Discovery Discovery;

/* Returns at once. Each call publishes under a new, unique instance name. */
Discovery *discovery_new(const Announcement *announcement, guint16 port,
                         const DiscoveryHandlers *handlers, gpointer data);

/* Asks the network afresh, as after a change of address. Known services are reported again. */
void discovery_refresh(Discovery *discovery);

/* Says whether we have a good address for that key, by any means. In a crowd, the service of one
 * for whom we do is not looked up, and so is not reported. */
void discovery_set_placed(Discovery *discovery, const char *hint, gboolean placed);

/* Withdraws the service. Does not wait for a stalled daemon. */
void discovery_free(Discovery *discovery);
