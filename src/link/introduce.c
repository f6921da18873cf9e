/* Players tell each other whom they have links to: where multicast is dropped, and in a crowd,
 * where that costs less than looking each one up. Only addresses are passed on, never messages. */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

enum {
    PLAYERS_PER_MESSAGE = 64, /* to fit a frame */
    KNOWN_DIGITS = 8,
    ASK_GAP_MS = 400,
};
G_STATIC_ASSERT((KNOWN_DIGITS + 1) * MAX_CONTACTS < MAX_FRAME / 2);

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

static void introduce_one(Mesh *mesh, Link *to, const Link *who)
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

static void introduce_these(Mesh *mesh, Link *to, const GPtrArray *links)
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

/* Guests neither announce themselves nor look for others: they dial their host, which introduces
 * them to whomever it has a link to. */

void mesh_add_guest(Mesh *mesh, const Key *guest)
{
    Key *own = g_memdup2(guest, sizeof *guest);
    g_hash_table_replace(mesh->guests, own, own);
}

void mesh_follow_host(Mesh *mesh, const Key *host, Address *address)
{
    mesh->host = *host;
    contacts_add_remembered(mesh->contacts, host, address);
}

void mesh_be_guest(Mesh *mesh)
{
    mesh->is_guest = TRUE;
}

static gboolean guests_is_host(const Mesh *mesh, const Link *link)
{
    return mesh->is_guest && key_equal(&link->peer.key, &mesh->host);
}

static gboolean is_own_guest(const Mesh *mesh, const Link *link)
{
    return g_hash_table_contains(mesh->guests, &link->peer.key);
}

/* Of Link: those that are up, and are to our own guests or else are not. */
static GPtrArray *links_up(const Mesh *mesh, gboolean to_guests)
{
    GPtrArray *links = g_ptr_array_new();
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        if (link->state == LINK_UP && is_own_guest(mesh, link) == to_guests)
            g_ptr_array_add(links, link);
    }
    return links;
}

/* Either side of a pair may be behind a firewall, so both are told: the guest last, so that they do
 * not come as a stranger. Of two guests of ours, the newcomer is enough. */
static void guests_introduce(Mesh *mesh, Link *newcomer)
{
    if (g_hash_table_size(mesh->guests) == 0)
        return;
    gboolean is_guest = is_own_guest(mesh, newcomer);
    g_autoptr(GPtrArray) others = links_up(mesh, !is_guest);
    if (!is_guest)
        introduce_these(mesh, newcomer, others);
    for (guint i = 0; i < others->len; i++)
        introduce_one(mesh, others->pdata[i], newcomer);
    if (is_guest)
        introduce_these(mesh, newcomer, mesh->links);
}

static void guests_take_introduction(Mesh *mesh, const Key *key, Address *address)
{
    contacts_add_introduced(mesh->contacts, key, address);
    /* It may be another guest, who has not been told of us and will not dial first. */
    if (mesh->handlers->admits(key, mesh->data) &&
        (address_is_loopback(address) || interfaces_find(mesh_interfaces(mesh), address)))
        contacts_urge(mesh->contacts, key);
}

/* Asking, and answering */

static void send_meet(Mesh *mesh, Link *link, gboolean spread)
{
    g_autofree char *known = contacts_list_placed(mesh->contacts, KNOWN_DIGITS);
    g_autoptr(json_t) meet =
        json_pack("{ss sb ss}", "type", "meet", "spread", spread, "known", known);
    link_send(link, meet);
}

static gboolean on_ask_gap_over(gpointer data)
{
    Mesh *mesh = data;
    Link *link = mesh->has_next_to_ask ? mesh_find_link(mesh, &mesh->next_to_ask) : NULL;
    mesh->has_next_to_ask = FALSE;
    if (link)
        send_meet(mesh, link, FALSE);
    else
        mesh->ask_timer = 0;
    return link != NULL;
}

static void ask_soon(Mesh *mesh, Link *link)
{
    mesh->has_next_to_ask = mesh->ask_timer != 0;
    mesh->next_to_ask = link->peer.key;
    if (mesh->ask_timer)
        return;
    send_meet(mesh, link, FALSE);
    mesh->ask_timer = g_timeout_add(ASK_GAP_MS, on_ask_gap_over, mesh);
}

/* Swapping lists on every link would cost the cube of a crowd's size. */
void introduce_begin(Mesh *mesh, Link *link)
{
    if (mesh->is_guest)
        return;
    if (contacts_are_a_crowd(mesh->contacts) && !link->asks_to_spread) {
        ask_soon(mesh, link);
    } else if (link->wants_introductions) {
        introduce_these(mesh, link, mesh->links);
        send_meet(mesh, link, link->asks_to_spread);
    }
    guests_introduce(mesh, link);
}

/* Of Link, borrowed. */
static GPtrArray *links_not_among(const Mesh *mesh, const char *known)
{
    GPtrArray *links = g_ptr_array_new();
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        Hex hint = key_hint(&link->peer.key);
        hint.text[KNOWN_DIGITS] = '\0';
        if (!known || !strstr(known, hint.text))
            g_ptr_array_add(links, link);
    }
    return links;
}

void introduce_receive_meet(Mesh *mesh, Link *link, const json_t *message)
{
    if (!link_charge(link, COSTLY_MESSAGE_TOKENS - 1))
        return;
    g_autoptr(GPtrArray) unknown = links_not_among(mesh, json_get_text(message, "known"));
    introduce_these(mesh, link, unknown);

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

/* In a crowd several may answer at once, and one address will do until it has failed. */
static gboolean is_old_news(const Mesh *mesh, const Link *from, const Key *key)
{
    if (key_equal(key, &from->peer.key))
        return FALSE;
    return mesh_is_linked(mesh, key) || (!mesh->is_guest && contacts_are_a_crowd(mesh->contacts) &&
                                         contacts_is_placed(mesh->contacts, key));
}

void introduce_receive(Mesh *mesh, Link *link, const json_t *message)
{
    const json_t *players = json_object_get(message, "players");
    for (size_t i = 0; i < json_array_size(players) && i < MAX_INTRODUCTIONS; i++) {
        const json_t *player = json_array_get(players, i);
        Key key;
        if (!json_get_hex(player, "key", &key, KEY_SIZE) || is_old_news(mesh, link, &key))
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
