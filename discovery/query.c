#include "discovery/query.h"

#include <gio/gio.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

enum { MDNS_PORT = 5353, MDNS_HOPS = 255 };

static const char QUESTION[] = "\0\0\0\0\0\1\0\0\0\0\0\0"   /* a header with one question */
                               "\10_parlour\4_tcp\5local\0" /* its name */
                               "\0\14\0\1";                 /* type PTR, class IN */

static gboolean choose_interface(GSocket *socket, GSocketFamily family, int index)
{
    if (family == G_SOCKET_FAMILY_IPV6)
        return g_socket_set_option(socket, IPPROTO_IPV6, IPV6_MULTICAST_IF, index, NULL);
    struct ip_mreqn request = {.imr_ifindex = index};
    return setsockopt(g_socket_get_fd(socket), IPPROTO_IP, IP_MULTICAST_IF, &request,
                      sizeof request) == 0;
}

static gboolean share_port(GSocket *socket, GError **error)
{
    g_autoptr(GInetAddress) any = g_inet_address_new_any(g_socket_get_family(socket));
    g_autoptr(GSocketAddress) source = g_inet_socket_address_new(any, MDNS_PORT);
    return g_socket_bind(socket, source, TRUE, error);
}

gboolean query_port_is_held(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, NULL);
    return socket && !share_port(socket, &error) &&
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
}

/* A failure costs only this one question, so none is reported. */
static void ask(GSocketFamily family, int index)
{
    g_autoptr(GSocket) socket =
        g_socket_new(family, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, NULL);
    if (!socket)
        return;
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_multicast_ttl(socket, MDNS_HOPS);

    /* A question from any other port would be answered to this socket alone. */
    g_autoptr(GSocketAddress) group = g_inet_socket_address_new_from_string(
        family == G_SOCKET_FAMILY_IPV6 ? "ff02::fb" : "224.0.0.251", MDNS_PORT);
    if (group && share_port(socket, NULL) && choose_interface(socket, family, index))
        g_socket_send_to(socket, group, QUESTION, sizeof QUESTION - 1, NULL, NULL);
}

static gboolean carries_mdns(const struct ifaddrs *entry)
{
    const guint wanted = IFF_UP | IFF_MULTICAST;
    return (entry->ifa_flags & (wanted | IFF_POINTOPOINT)) == wanted && entry->ifa_addr &&
           (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6);
}

void query_send(void)
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) < 0)
        return;
    g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next) {
        if (!carries_mdns(entry))
            continue;
        GSocketFamily family = entry->ifa_addr->sa_family;
        int index = (int)if_nametoindex(entry->ifa_name);
        if (g_hash_table_add(asked, g_strdup_printf("%d %d", family, index)))
            ask(family, index);
    }
    freeifaddrs(entries);
}
