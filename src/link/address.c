#include "src/link/address.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

static GInetAddress *host_of(Address *address)
{
    return g_inet_socket_address_get_address(address);
}

static gboolean is_ipv6(Address *address)
{
    return g_inet_address_get_family(host_of(address)) == G_SOCKET_FAMILY_IPV6;
}

static guint scope_of(Address *address)
{
    return is_ipv6(address) ? g_inet_socket_address_get_scope_id(address) : 0;
}

Address *address_with_port(Address *address, guint16 port)
{
    return g_object_new(G_TYPE_INET_SOCKET_ADDRESS, "address", host_of(address), "port",
                        (guint)port, "scope-id", scope_of(address), NULL);
}

char *address_host_text(Address *address)
{
    return g_inet_address_to_string(host_of(address));
}

gboolean address_is_loopback(Address *address)
{
    return g_inet_address_get_is_loopback(host_of(address));
}

gboolean address_same_host(Address *a, Address *b)
{
    return g_inet_address_equal(host_of(a), host_of(b));
}

gboolean address_equal(Address *a, Address *b)
{
    return address_same_host(a, b) && scope_of(a) == scope_of(b) &&
           g_inet_socket_address_get_port(a) == g_inet_socket_address_get_port(b);
}

static char *join_host_and_port(const char *host, guint16 port)
{
    return g_strdup_printf(strchr(host, ':') ? "[%s]:%u" : "%s:%u", host, port);
}

char *address_text(Address *address)
{
    char device[IF_NAMESIZE];
    g_autofree char *numbers = address_host_text(address);
    gboolean scoped = scope_of(address) && if_indextoname(scope_of(address), device);
    g_autofree char *host = g_strconcat(numbers, scoped ? "%" : NULL, device, NULL);
    return join_host_and_port(host, g_inet_socket_address_get_port(address));
}

GNetworkAddress *address_parse(const char *text, GError **error)
{
    g_autofree char *clean = text_clean(text);
    g_autoptr(GSocketConnectable) parsed =
        *clean ? g_network_address_parse(clean, PORT_FIRST, NULL) : NULL;
    GNetworkAddress *typed = G_NETWORK_ADDRESS(parsed);
    if (typed && g_network_address_get_port(typed) != 0 &&
        g_regex_match_simple("^[\\w.:%-]{1,253}\\z", g_network_address_get_hostname(typed), 0, 0))
        return g_object_ref(typed);

    g_autofree char *shown = text_force_name(clean);
    return fail_null(error,
                     _("“%s” is not an address. Type a host name or an address, and the port if "
                       "it is not %d, as in 192.168.1.20:%d."),
                     shown, PORT_FIRST, PORT_FIRST + 1);
}

char *address_typed_text(GNetworkAddress *typed)
{
    return join_host_and_port(g_network_address_get_hostname(typed),
                              g_network_address_get_port(typed));
}

Address *address_from_numbers(GNetworkAddress *typed)
{
    return G_INET_SOCKET_ADDRESS(g_inet_socket_address_new_from_string(
        g_network_address_get_hostname(typed), g_network_address_get_port(typed)));
}

Address *address_parse_own(const char *text, GError **error)
{
    g_autofree char *clean = text_clean(text);
    g_autofree char *bare = clean[0] == '[' && g_str_has_suffix(clean, "]")
                                ? g_strndup(clean + 1, strlen(clean) - 2)
                                : g_strdup(clean);
    GSocketAddress *address = g_inet_socket_address_new_from_string(
        g_ascii_strcasecmp(bare, "localhost") == 0 ? "127.0.0.1" : bare, 0);
    if (address)
        return G_INET_SOCKET_ADDRESS(address);
    g_autofree char *shown = text_force_name(clean);
    return fail_null(error,
                     _("“%s” is not an address to listen on. Give it in numbers, as in 127.0.0.1, "
                       "and any port with --port."),
                     shown);
}

gboolean address_covers(Address *listening, Address *own)
{
    return !listening || address_same_host(listening, own) ||
           (g_inet_address_get_is_any(host_of(listening)) && (is_ipv6(listening) || !is_ipv6(own)));
}

static Address *from_native(const struct sockaddr *native, int family)
{
    struct sockaddr_storage copy = {0};
    gsize size = family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    memcpy(&copy, native, size);
    copy.ss_family = (sa_family_t)family;
    return G_INET_SOCKET_ADDRESS(g_socket_address_new_from_native(&copy, size));
}

GInetAddressMask *address_subnet(GInetAddress *host, guint length)
{
    guint8 network[sizeof(struct in6_addr)] = {0};
    for (guint bit = 0; bit < length; bit++)
        network[bit / 8] |= g_inet_address_to_bytes(host)[bit / 8] & 0x80 >> bit % 8;
    g_autoptr(GInetAddress) base =
        g_inet_address_new_from_bytes(network, g_inet_address_get_family(host));
    return g_inet_address_mask_new(base, length, NULL);
}

static GInetAddressMask *subnet_of(Address *address, Address *mask)
{
    guint length = 0;
    for (gsize i = 0; i < g_inet_address_get_native_size(host_of(mask)); i++)
        length += __builtin_popcount(g_inet_address_to_bytes(host_of(mask))[i]);
    return address_subnet(host_of(address), length);
}

static void interface_free(gpointer data)
{
    Interface *interface = data;
    g_object_unref(interface->address);
    g_clear_object(&interface->subnet);
    g_free(interface);
}

static void add_interfaces(GPtrArray *interfaces, const struct ifaddrs *list, int family)
{
    for (; list; list = list->ifa_next) {
        if (!list->ifa_addr || list->ifa_addr->sa_family != family || !list->ifa_netmask ||
            (list->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) != (IFF_UP | IFF_RUNNING))
            continue;
        g_autoptr(Address) mask = from_native(list->ifa_netmask, family);
        Interface *interface = g_new(Interface, 1);
        interface->address = from_native(list->ifa_addr, family);
        interface->subnet = subnet_of(interface->address, mask);
        interface->index = if_nametoindex(list->ifa_name);
        g_ptr_array_add(interfaces, interface);
    }
}

GPtrArray *interfaces_list(void)
{
    GPtrArray *interfaces = g_ptr_array_new_with_free_func(interface_free);
    struct ifaddrs *list;
    if (getifaddrs(&list) == 0) {
        add_interfaces(interfaces, list, AF_INET);
        add_interfaces(interfaces, list, AF_INET6);
        freeifaddrs(list);
    }
    return interfaces;
}

const Interface *interfaces_find(const GPtrArray *interfaces, Address *address)
{
    for (guint i = 0; i < interfaces->len; i++) {
        const Interface *interface = interfaces->pdata[i];
        if (address_same_host(interface->address, address))
            return interface;
    }
    return NULL;
}

gboolean interfaces_equal(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; i < a->len; i++)
        if (!interfaces_find(b, ((const Interface *)a->pdata[i])->address))
            return FALSE;
    return a->len == b->len;
}

gboolean interfaces_in_subnet(const GPtrArray *interfaces, Address *address)
{
    for (guint i = 0; i < interfaces->len; i++) {
        const Interface *interface = interfaces->pdata[i];
        if (interface->subnet && g_inet_address_mask_matches(interface->subnet, host_of(address)))
            return TRUE;
    }
    return FALSE;
}
