#include "discovery/responder/addresses.h"

#include <avahi-common/error.h>
#include <avahi-core/publish.h>
#include <glib-unix.h>
#include <ifaddrs.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

struct Addresses {
    AvahiServer *server;
    int netlink;
    guint watch;
    GHashTable *groups; /* "INTERFACE ADDRESS" -> AvahiSEntryGroup */
};

static void group_free(gpointer group)
{
    avahi_s_entry_group_free(group);
}

static GHashTable *groups_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, group_free);
}

static gboolean read_address(const struct sockaddr *native, AvahiAddress *address)
{
    if (!native || (native->sa_family != AF_INET && native->sa_family != AF_INET6))
        return FALSE;
    *address = (AvahiAddress){.proto = avahi_af_to_proto(native->sa_family)};
    if (native->sa_family == AF_INET)
        address->data.ipv4.address = ((const struct sockaddr_in *)native)->sin_addr.s_addr;
    else
        memcpy(&address->data.ipv6, &((const struct sockaddr_in6 *)native)->sin6_addr,
               sizeof address->data.ipv6);
    return TRUE;
}

/* The host name is random, so there is nothing to probe for. */
static AvahiSEntryGroup *publish(AvahiServer *server, AvahiIfIndex interface, AvahiAddress *address)
{
    AvahiSEntryGroup *group = avahi_s_entry_group_new(server, NULL, NULL);
    int error =
        avahi_server_add_address(server, group, interface, AVAHI_PROTO_UNSPEC,
                                 AVAHI_PUBLISH_NO_REVERSE | AVAHI_PUBLISH_NO_PROBE, NULL, address);
    if (error != AVAHI_OK || avahi_s_entry_group_commit(group) != AVAHI_OK)
        g_clear_pointer(&group, group_free);
    return group;
}

/* Moves the address's group from `old` to the current table, or makes one. */
static void keep_published(Addresses *addresses, GHashTable *old, const struct ifaddrs *entry)
{
    AvahiAddress address;
    AvahiIfIndex interface = (AvahiIfIndex)if_nametoindex(entry->ifa_name);
    if (interface == 0 || !read_address(entry->ifa_addr, &address))
        return;
    char text[AVAHI_ADDRESS_STR_MAX];
    g_autofree char *key =
        g_strdup_printf("%d %s", interface, avahi_address_snprint(text, sizeof text, &address));
    if (g_hash_table_contains(addresses->groups, key))
        return;

    g_autofree gpointer old_key = NULL;
    gpointer group = NULL;
    if (!g_hash_table_steal_extended(old, key, &old_key, &group))
        group = publish(addresses->server, interface, &address);
    if (group)
        g_hash_table_insert(addresses->groups, g_steal_pointer(&key), group);
}

static void update(Addresses *addresses)
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) < 0)
        return;
    g_autoptr(GHashTable) old = addresses->groups;
    addresses->groups = groups_new();
    for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next)
        keep_published(addresses, old, entry);
    freeifaddrs(entries);
}

static gboolean on_change(int netlink, GIOCondition condition, gpointer data)
{
    /* That something changed is all we need; a short read discards the rest of a message. */
    char byte = 0;
    while (recv(netlink, &byte, sizeof byte, MSG_DONTWAIT) > 0)
        continue;
    update(data);
    return G_SOURCE_CONTINUE;
}

static int open_netlink(void)
{
    struct sockaddr_nl changes = {
        .nl_family = AF_NETLINK,
        .nl_groups = RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR,
    };
    int netlink = socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_ROUTE);
    if (netlink >= 0 && bind(netlink, (struct sockaddr *)&changes, sizeof changes) < 0) {
        close(netlink);
        return -1;
    }
    return netlink;
}

Addresses *addresses_publish(AvahiServer *server)
{
    int netlink = open_netlink();
    if (netlink < 0)
        return NULL;
    Addresses *addresses = g_new(Addresses, 1);
    *addresses = (Addresses){.server = server, .netlink = netlink, .groups = groups_new()};
    addresses->watch = g_unix_fd_add(netlink, G_IO_IN, on_change, addresses);
    update(addresses);
    return addresses;
}

void addresses_free(Addresses *addresses)
{
    g_source_remove(addresses->watch);
    close(addresses->netlink);
    g_hash_table_unref(addresses->groups);
    g_free(addresses);
}
