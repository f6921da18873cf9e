/* Where multicast is dropped, players tell each other whom they have links to. Only addresses are
 * passed on, never messages. */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

enum { PLAYERS_PER_MESSAGE = 64 }; /* to fit a frame */

static void add_place(json_t *players, const Hello *who, GInetAddress *host)
{
    g_autofree char *numbers = g_inet_address_to_string(host);
    json_array_append_new(players, json_pack("{so ss si}", "key", json_hex(&who->key, KEY_SIZE),
                                             "host", numbers, "port", who->port));
}

static void add_player(const Mesh *mesh, json_t *players, const Link *to, const Link *who)
{
    if (!who->peer.port)
        return;
    /* Somebody on this machine is wherever the listener has found us. */
    GInetAddress *host = g_inet_socket_address_get_address(who->remote);
    if (g_inet_address_get_is_loopback(host) || interfaces_find(mesh_interfaces(mesh), who->remote))
        host = g_inet_socket_address_get_address(to->local);
    add_place(players, &who->peer, host);
    /* Our guest's link is on the loopback, which does not say where a link-local address is. */
    gboolean ipv6 =
        g_socket_address_get_family(G_SOCKET_ADDRESS(who->remote)) == G_SOCKET_FAMILY_IPV6;
    guint scope = ipv6 ? g_inet_socket_address_get_scope_id(who->remote) : 0;
    if (scope && g_hash_table_contains(mesh->guests, &to->peer.key))
        json_object_set_new(json_array_get(players, json_array_size(players) - 1), "scope",
                            json_integer(scope));
}

static void send_players(Link *to, json_t *players)
{
    g_autoptr(json_t) message = json_pack("{ss sO}", "type", "introduce", "players", players);
    if (json_array_size(players) > 0)
        link_send(to, message);
    json_array_clear(players);
}

void introduce_one(Mesh *mesh, Link *to, const Link *who)
{
    g_autoptr(json_t) players = json_array();
    add_player(mesh, players, to, who);
    send_players(to, players);
}

void introduce_self(Mesh *mesh, Link *to)
{
    g_autoptr(json_t) players = json_array();
    for (guint i = 0; i < mesh_interfaces(mesh)->len && i < MAX_ADDRESSES_PER_CONTACT / 2; i++) {
        const Interface *interface = mesh_interfaces(mesh)->pdata[i];
        if (address_covers(mesh->only, interface->address))
            add_place(players, &mesh->credentials.hello,
                      g_inet_socket_address_get_address(interface->address));
    }
    send_players(to, players);
    to->knows_our_addresses = TRUE;
}

void introduce_these(Mesh *mesh, Link *to, const GPtrArray *links)
{
    g_autoptr(json_t) players = json_array();
    guint count = 0;
    for (guint i = 0; i < links->len && count < MAX_INTRODUCTIONS; i++) {
        const Link *who = links->pdata[i];
        if (who == to || who->state != LINK_UP)
            continue;
        add_player(mesh, players, to, who);
        if (++count % PLAYERS_PER_MESSAGE == 0)
            send_players(to, players);
    }
    send_players(to, players);
}

void introduce_begin(Mesh *mesh, Link *link)
{
    g_autoptr(json_t) meet = json_pack("{ss sb}", "type", "meet", "spread", link->asks_to_spread);
    introduce_these(mesh, link, mesh->links);
    link_send(link, meet);
}

void introduce_receive_meet(Mesh *mesh, Link *link, const json_t *message)
{
    if (!link_charge(link, COSTLY_MESSAGE_TOKENS - 1))
        return;
    introduce_these(mesh, link, mesh->links);

    /* Those behind a firewall have to dial the newcomer themselves. Spreading draws on our own
     * allowance with each of them, so a peer must not be able to ask for it without end. */
    if (!json_get_flag(message, "spread") || !bucket_take(&mesh->introductions, 1, time_now()))
        return;
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *other = mesh->links->pdata[i];
        if (other != link && other->state == LINK_UP)
            introduce_one(mesh, other, link);
    }
}

static Address *read_address(const Mesh *mesh, const Link *link, const json_t *player)
{
    const char *numbers = json_get_text(player, "host");
    gint64 port = json_get_number(player, "port", G_MAXUINT16);
    g_autoptr(GInetAddress) host = numbers ? g_inet_address_new_from_string(numbers) : NULL;
    if (!host || port <= 0)
        return NULL;

    const Interface *interface = interfaces_find(mesh_interfaces(mesh), link->local);
    gboolean scoped = g_inet_address_get_family(host) == G_SOCKET_FAMILY_IPV6 &&
                      g_inet_address_get_is_link_local(host);
    gint64 scope = guests_is_host(mesh, link) ? json_get_number(player, "scope", G_MAXINT) : -1;
    if (scope < 0)
        scope = interface ? interface->index : 0;
    g_autoptr(Address) address =
        g_object_new(G_TYPE_INET_SOCKET_ADDRESS, "address", host, "port", (guint)port, "scope-id",
                     scoped ? (guint)scope : 0, NULL);

    /* A host's guests are wherever it is, and go wherever it does. */
    if (guests_is_host(mesh, link) || address_same_host(address, link->remote))
        return g_steal_pointer(&address);

    /* The loopback is one of our subnets only for a peer who is on it. */
    gboolean allowed =
        g_inet_address_get_is_loopback(host)
            ? g_inet_address_get_is_loopback(g_inet_socket_address_get_address(link->remote))
            : interfaces_in_subnet(mesh_interfaces(mesh), address);
    return allowed ? g_steal_pointer(&address) : NULL;
}

void introduce_receive(Mesh *mesh, Link *link, const json_t *message)
{
    const json_t *players = json_object_get(message, "players");
    for (size_t i = 0; i < json_array_size(players) && i < MAX_INTRODUCTIONS; i++) {
        const json_t *player = json_array_get(players, i);
        Key key;
        if (!json_get_hex(player, "key", &key, KEY_SIZE) ||
            (mesh_is_linked(mesh, &key) && !key_equal(&key, &link->peer.key)))
            continue;
        g_autoptr(Address) address = read_address(mesh, link, player);
        if (address && guests_is_host(mesh, link)) {
            guests_take_introduction(mesh, &key, address);
            continue;
        }
        if (address && !contacts_has_address(mesh->contacts, &key, address) &&
            !bucket_take(&mesh->introductions, 1, time_now()))
            return;
        if (address && mesh->handlers->admits(&key, mesh->data))
            contacts_add_introduced(mesh->contacts, &key, address);
    }
}
