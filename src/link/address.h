/* Socket addresses, their text, and this machine's own. */
#pragma once

#include <gio/gio.h>

typedef GInetSocketAddress Address;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Address, g_object_unref)

Address *address_with_port(Address *address, guint16 port);
gboolean address_is_loopback(Address *address);
gboolean address_same_host(Address *a, Address *b);
gboolean address_equal(Address *a, Address *b);

/* "10.0.0.2:7465" or "[fe80::1%eth0]:7465" */
char *address_text(Address *address);
char *address_host_text(Address *address); /* with no port or scope */

/* Splits "HOST" or "HOST:PORT" as people type it. The port defaults to PORT_FIRST. */
GNetworkAddress *address_parse(const char *text, GError **error);

/* The one spelling of a typed address. */
char *address_typed_text(GNetworkAddress *typed);

/* NULL unless the host is given in numbers. */
Address *address_from_numbers(GNetworkAddress *typed);

/* An address to listen on: numbers or "localhost", with no port. */
Address *address_parse_own(const char *text, GError **error);

/* Whether a socket that listens on the first, or with NULL on all, is reached at the second. */
gboolean address_covers(Address *listening, Address *own);

/* The addresses whose first `length` bits are those of `host`. */
GInetAddressMask *address_subnet(GInetAddress *host, guint length);

/* One address of an interface that is up, other than the loopback. */
typedef struct {
    Address *address;
    GInetAddressMask *subnet;
    guint index;
} Interface;

/* Of Interface, IPv4 first. */
GPtrArray *interfaces_list(void);
gboolean interfaces_equal(const GPtrArray *a, const GPtrArray *b);

/* The interface that has this very address, or NULL. */
const Interface *interfaces_find(const GPtrArray *interfaces, Address *address);
gboolean interfaces_in_subnet(const GPtrArray *interfaces, Address *address);
