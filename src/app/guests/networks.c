#include "src/app/guests/networks.h"

#include "src/app/roster/player.h"
#include "src/common/text.h"

#include <net/if.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <linux/wireless.h>

static gboolean ask_kernel(unsigned long question, gpointer request)
{
    int asker = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    gboolean answered = asker >= 0 && ioctl(asker, question, request) == 0;
    if (asker >= 0)
        close(asker);
    return answered;
}

static char *read_ssid(const char *interface)
{
    char ssid[IW_ESSID_MAX_SIZE + 1] = "";
    struct iwreq request = {.u.essid = {ssid, IW_ESSID_MAX_SIZE}};
    g_strlcpy(request.ifr_name, interface, sizeof request.ifr_name);
    return ask_kernel(SIOCGIWESSID, &request) && *ssid ? text_force_name(ssid) : NULL;
}

static gboolean has_attribute(const char *interface, const char *attribute)
{
    g_autofree char *path = g_build_filename("/sys/class/net", interface, attribute, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static NetworkKind kind_of(const char *interface)
{
    struct ifreq request = {0};
    g_strlcpy(request.ifr_name, interface, sizeof request.ifr_name);
    if (ask_kernel(SIOCGIFFLAGS, &request) && request.ifr_flags & (IFF_POINTOPOINT | IFF_NOARP))
        return NETWORK_TUNNEL;
    if (has_attribute(interface, "phy80211"))
        return NETWORK_WIRELESS;
    return has_attribute(interface, "device") ? NETWORK_WIRED : NETWORK_VIRTUAL;
}

static GuestNetwork *network_of(const Interface *interface)
{
    char name[IF_NAMESIZE] = "";
    if_indextoname(interface->index, name);
    GuestNetwork *network = g_new(GuestNetwork, 1);
    *network = (GuestNetwork){address_host_text(interface->address), text_force_name(name),
                              .kind = kind_of(name)};
    network->ssid = network->kind == NETWORK_WIRELESS ? read_ssid(name) : NULL;
    g_set_object(&network->subnet, interface->subnet);
    return network;
}

static void network_free(gpointer data)
{
    GuestNetwork *network = data;
    g_free(network->host);
    g_free(network->interface);
    g_free(network->ssid);
    g_clear_object(&network->subnet);
    g_free(network);
}

static gboolean is_offered(Address *own, Address *listen)
{
    if (listen && address_same_host(listen, own))
        return TRUE;
    return address_covers(listen, own) &&
           g_socket_address_get_family(G_SOCKET_ADDRESS(own)) == G_SOCKET_FAMILY_IPV4;
}

GPtrArray *guest_networks_list(const GPtrArray *interfaces, Address *listen)
{
    GPtrArray *networks = g_ptr_array_new_with_free_func(network_free);
    if (listen && address_is_loopback(listen)) {
        GuestNetwork alone = {address_host_text(listen), g_strdup("lo"), .kind = NETWORK_LOOPBACK};
        g_ptr_array_add(networks, g_memdup2(&alone, sizeof alone));
    }
    for (guint i = 0; i < interfaces->len; i++)
        if (is_offered(((const Interface *)interfaces->pdata[i])->address, listen))
            g_ptr_array_add(networks, network_of(interfaces->pdata[i]));
    return networks;
}

const GuestNetwork *guest_networks_find(const GPtrArray *networks, const char *name)
{
    for (guint i = 0; name && i < networks->len; i++) {
        const GuestNetwork *network = networks->pdata[i];
        if (g_str_equal(name, network->host) || g_str_equal(name, network->interface))
            return network;
    }
    return NULL;
}

static gboolean is_neighbour(const GuestNetwork *network, const Player *player)
{
    g_autofree char *host =
        player->address ? g_strndup(player->address, strcspn(player->address, ":")) : NULL;
    g_autoptr(GInetAddress) address = host ? g_inet_address_new_from_string(host) : NULL;
    return address && network->subnet && !g_str_equal(host, network->host) &&
           g_inet_address_mask_matches(network->subnet, address);
}

static int promise_of(const GuestNetwork *network, const GPtrArray *players)
{
    enum { KINDS = NETWORK_WIRELESS + 1 };
    /* An interface that found no DHCP server gives itself such an address. */
    int promise = g_str_has_prefix(network->host, "169.254.") ? 0 : (int)network->kind;
    for (guint i = 0; i < players->len; i++)
        if (is_neighbour(network, players->pdata[i]))
            return KINDS + promise;
    return promise;
}

const GuestNetwork *guest_networks_best(const GPtrArray *networks, const GPtrArray *players)
{
    const GuestNetwork *best = NULL;
    int most = -1;
    for (guint i = 0; i < networks->len; i++) {
        int promise = promise_of(networks->pdata[i], players);
        if (promise > most) {
            best = networks->pdata[i];
            most = promise;
        }
    }
    return best;
}
