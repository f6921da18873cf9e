#include "src/app/network/host.h"

#include "src/app/network/network-private.h"

HostPlace network_own_place(Network *network)
{
    return (HostPlace){settings_signer(network->settings)->key, network->port, network->room,
                       network->moves};
}

const char *network_listen_text(Network *network)
{
    return network->listen_text;
}

void host_dial(Network *network)
{
    const HostPlace *host = &network->host;
    GInetAddress *only =
        network->listen ? g_inet_socket_address_get_address(network->listen) : NULL;
    gboolean everywhere = !only || g_inet_address_get_is_any(only);
    g_autoptr(GInetAddress) loopback =
        g_inet_address_new_loopback(only ? g_inet_address_get_family(only) : G_SOCKET_FAMILY_IPV4);
    g_autoptr(Address) address =
        everywhere ? G_INET_SOCKET_ADDRESS(g_inet_socket_address_new(loopback, host->port))
                   : address_with_port(network->listen, host->port);
    mesh_follow_host(network->mesh, &host->key, address);
}

void network_follow_host(Network *network, const HostPlace *place)
{
    const HostPlace *old = &network->host;
    if (old->port == place->port && old->moves == place->moves && key_equal(&old->key, &place->key))
        return;
    network->host = *place;
    if (network->port) {
        rooms_enter(network, &place->room);
    } else {
        network->room = place->room;
        mesh_restart(network->mesh, &place->room, LOSS_OTHER_ROOM);
    }
}

const HostPlace *network_host(Network *network)
{
    return &network->host;
}
