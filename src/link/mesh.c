#include "src/common/limits.h"
#include "src/link/mesh-private.h"

#include <glib/gi18n.h>
#include <sodium.h>

enum { IDLE_TICK_MS = 1000, GAME_TICK_MS = 250 };

typedef struct {
    Key key;
    Milliseconds until;
} Ban;

static Peer *find_peer(const Mesh *mesh, const Key *key)
{
    return g_hash_table_lookup(mesh->peers, key);
}

static Link *find_link(const Mesh *mesh, const Key *key)
{
    const Peer *peer = find_peer(mesh, key);
    return peer && peer->link->state == LINK_UP ? peer->link : NULL;
}

static int compare_with_own_key(const Mesh *mesh, const Link *link)
{
    return key_compare(&link->peer.key, &mesh->credentials.hello.key);
}

static int compare_runs(const Hello *a, const Hello *b)
{
    return memcmp(a->run, b->run, RUN_ID_SIZE);
}

Address *mesh_listening_address(const Link *link)
{
    return link->peer.port ? address_with_port(link->remote, link->peer.port) : NULL;
}

static void drop_peer(Mesh *mesh, const Link *link)
{
    const Key *key = &link->peer.key;
    if (link->loss == LOSS_FLOODED) {
        Ban *ban = g_new(Ban, 1);
        *ban = (Ban){*key, time_now() + BAN_MS};
        g_hash_table_replace(mesh->bans, &ban->key, ban);
    }
    g_hash_table_remove(mesh->peers, key);
    routes_unlinked(mesh->routes, key);
    contacts_unlinked(mesh->contacts, key, link->loss);
    mesh->handlers->unlinked(key, link->loss, link->cause, mesh->data);
}

/* Links end deep inside other calls, so the consequences wait until here. */
static void sweep(Mesh *mesh)
{
    for (guint i = mesh->links->len; i-- > 0;) {
        Link *link = mesh->links->pdata[i];
        if (link->state != LINK_ENDED)
            continue;
        if (link->contact)
            contacts_failed(mesh->contacts, link, FALSE);
        const Peer *peer = find_peer(mesh, &link->peer.key);
        if (peer && peer->link == link)
            drop_peer(mesh, link);
        if (link_is_spent(link))
            g_ptr_array_remove_index(mesh->links, i);
    }
}

static gboolean on_sweep(gpointer data)
{
    Mesh *mesh = data;
    mesh->sweeper = 0;
    sweep(mesh);
    return G_SOURCE_REMOVE;
}

static void on_link_ended(Link *link, gpointer data)
{
    Mesh *mesh = data;
    if (!mesh->sweeper)
        mesh->sweeper = g_idle_add_full(G_PRIORITY_HIGH, on_sweep, mesh, NULL);
}

static void adopt(Mesh *mesh, Link *link, gint64 serial)
{
    const Key *key = &link->peer.key;
    gboolean we_are_higher = compare_with_own_key(mesh, link) < 0;
    contacts_answered(mesh->contacts, link);

    Peer *peer = find_peer(mesh, key);
    Link *old = peer ? peer->link : NULL;
    gboolean restarted = old && compare_runs(&old->peer, &link->peer) != 0;
    if (old && !restarted && serial < peer->serial) {
        link_retire(link, TRUE);
        return;
    }
    if (!peer) {
        peer = g_new(Peer, 1);
        peer->key = *key;
        g_hash_table_insert(mesh->peers, &peer->key, peer);
    }
    peer->link = link;
    peer->serial = serial;
    link->state = LINK_UP;
    if (old)
        link_retire(old, we_are_higher);

    g_autoptr(Address) address = mesh_listening_address(link);
    contacts_linked(mesh->contacts, key, address);
    routes_linked(mesh->routes, link);
    mesh->handlers->linked(key, restarted, mesh->data);

    if (link->wants_introductions)
        introduce_begin(mesh, link);
    /* If the earlier run is still alive, the two are clones and have to meet. */
    if (restarted && old->state == LINK_RETIRED)
        introduce_one(mesh, link, old);
}

static void meet_own_key(Mesh *mesh, Link *link)
{
    contacts_failed(mesh->contacts, link, TRUE);
    if (compare_runs(&link->peer, &mesh->credentials.hello) == 0) {
        link_retire(link, TRUE);
        return;
    }
    g_autoptr(json_t) twin = json_pack("{ss sI}", "type", "twin", "games",
                                       (json_int_t)mesh->handlers->count_games(mesh->data));
    link_send(link, twin);
}

static void receive_twin(Mesh *mesh, Link *link, const json_t *message)
{
    gint64 ours = mesh->handlers->count_games(mesh->data);
    gint64 theirs = json_get_number(message, "games", G_MAXUINT);
    link_retire(link, TRUE);
    if (ours < theirs ||
        (ours == theirs && compare_runs(&mesh->credentials.hello, &link->peer) > 0)) {
        g_autoptr(Address) address = mesh_listening_address(link);
        mesh->handlers->outranked(address, mesh->data);
    }
}

static gboolean is_welcome(Mesh *mesh, const Key *key)
{
    return !g_hash_table_contains(mesh->bans, key) && mesh->handlers->admits(key, mesh->data) &&
           (find_peer(mesh, key) || g_hash_table_size(mesh->peers) < MAX_PEERS);
}

static void on_link_proved(Link *link, gpointer data)
{
    Mesh *mesh = data;
    int order = compare_with_own_key(mesh, link);
    if (order == 0) {
        meet_own_key(mesh, link);
    } else if (!is_welcome(mesh, &link->peer.key)) {
        link_end(link, LOSS_REJECTED, _("that player is blocked, or the lobby is full"));
    } else if (order > 0) {
        g_autoptr(json_t) use =
            json_pack("{ss sI}", "type", "use", "serial", (json_int_t)++mesh->serial);
        link_send(link, use);
        adopt(mesh, link, mesh->serial);
    }
}

static void receive_before_up(Mesh *mesh, Link *link, const json_t *message)
{
    gint64 serial = json_get_number(message, "serial", G_MAXINT64);
    if (compare_with_own_key(mesh, link) == 0) {
        if (json_text_is(message, "type", "twin"))
            receive_twin(mesh, link, message);
    } else if (json_text_is(message, "type", "use") && serial >= 0) {
        if (is_welcome(mesh, &link->peer.key))
            adopt(mesh, link, serial);
        else
            link_end(link, LOSS_REJECTED, _("that player is blocked, or the lobby is full"));
    }
}

static void on_link_message(Link *link, json_t *message, gpointer data)
{
    Mesh *mesh = data;
    if (link->state == LINK_PROVED) {
        receive_before_up(mesh, link, message);
        return;
    }
    if (!find_peer(mesh, &link->peer.key))
        return;

    if (json_text_is(message, "type", "introduce"))
        introduce_receive(mesh, link, message);
    else if (json_text_is(message, "type", "meet"))
        introduce_receive_meet(mesh, find_peer(mesh, &link->peer.key)->link, message);
    mesh->handlers->message(&link->peer.key, message, link->state == LINK_RETIRED, mesh->data);
}

Link *mesh_add_link(Mesh *mesh, GSocket *socket, gboolean dialler)
{
    static const LinkHandlers handlers = {on_link_proved, on_link_message, on_link_ended};
    Link *link = link_new(mesh->poller, socket, &mesh->credentials, dialler, &handlers, mesh);
    if (link)
        g_ptr_array_add(mesh->links, link);
    return link;
}

static Link *on_connected(GSocket *socket, gpointer mesh)
{
    return mesh_add_link(mesh, socket, TRUE);
}

static void on_typed_failed(const char *address, const char *cause, gpointer data)
{
    const Mesh *mesh = data;
    mesh->handlers->typed_failed(address, cause, mesh->data);
}

static void on_contacts_changed(gpointer data)
{
    const Mesh *mesh = data;
    mesh->handlers->changed(mesh->data);
}

static void prepare_opponent(Mesh *mesh)
{
    Link *link = mesh->has_opponent ? find_link(mesh, &mesh->opponent) : NULL;
    if (link && !link->knows_our_addresses)
        introduce_self(mesh, link);
}

/* Waiting for TCP to retransmit could take minutes; a new connection finds out at once. */
static void keep_opponent_near(Mesh *mesh, Milliseconds now)
{
    const Link *link = find_link(mesh, &mesh->opponent);
    prepare_opponent(mesh);
    if ((!link || now - link->heard_at >= SILENCE_MS) && now - mesh->urged_at >= PING_OPPONENT_MS) {
        mesh->urged_at = now;
        contacts_urge(mesh->contacts, &mesh->opponent);
    }
}

static void on_moved(gpointer data)
{
    Mesh *mesh = data;
    if (!mesh->contacts)
        return; /* we are leaving */
    contacts_retry(mesh->contacts);
    mesh->handlers->moved(mesh->data);
}

static gboolean ban_is_over(gpointer key, gpointer ban, gpointer now)
{
    return ((const Ban *)ban)->until <= *(const Milliseconds *)now;
}

static gboolean on_tick(gpointer data);

static void set_ticker(Mesh *mesh, guint milliseconds)
{
    g_clear_handle_id(&mesh->ticker, g_source_remove);
    mesh->tick_ms = milliseconds;
    mesh->ticker = g_timeout_add(milliseconds, on_tick, mesh);
}

static gboolean on_tick(gpointer data)
{
    Mesh *mesh = data;
    Milliseconds now = time_now();
    const Link *opponent = mesh->has_opponent ? find_link(mesh, &mesh->opponent) : NULL;
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        link_tick(link, link == opponent ? PING_OPPONENT_MS - GAME_TICK_MS : PING_IDLE_MS, now);
    }
    sweep(mesh);

    if (mesh->has_opponent)
        keep_opponent_near(mesh, now);
    else if (mesh->tick_ms != IDLE_TICK_MS)
        set_ticker(mesh, IDLE_TICK_MS);
    g_hash_table_foreach_remove(mesh->bans, ban_is_over, &now);
    return G_SOURCE_CONTINUE;
}

/* The ticker slows down by itself, so that games in quick succession cannot keep restarting it. */
void mesh_set_opponent(Mesh *mesh, const Key *key)
{
    mesh->has_opponent = key != NULL;
    if (key)
        mesh->opponent = *key;
    prepare_opponent(mesh);
    if (key && mesh->tick_ms != GAME_TICK_MS)
        set_ticker(mesh, GAME_TICK_MS);
}

static void enter_room(Mesh *mesh, const Hash *room)
{
    static const ContactHandlers handlers = {on_connected, on_typed_failed, on_contacts_changed};
    mesh->credentials.room = *room;
    mesh->credentials.hello.key = mesh->credentials.identity->signer.key;
    g_clear_pointer(&mesh->contacts, contacts_free);
    mesh->contacts = contacts_new(&mesh->credentials.hello.key, &handlers, mesh);
}

Mesh *mesh_new(const Identity *identity, const Hash *room, const MeshHandlers *handlers,
               gpointer data)
{
    Milliseconds now = time_now();
    Mesh *mesh = g_new(Mesh, 1);
    *mesh = (Mesh){
        .credentials.identity = identity,
        .credentials.machine = machine_secret(),
        .handlers = handlers,
        .data = data,
        .connections = bucket_full(CONNECTION_BURST, CONNECTION_PER_SECOND, now),
        .introductions = bucket_full(MAX_INTRODUCTIONS, INTRODUCTIONS_PER_SECOND, now),
        .routes = routes_new(on_moved, mesh),
        .poller = poller_new(),
        .links = g_ptr_array_new_with_free_func((GDestroyNotify)link_free),
        .peers = key_table_new(g_free),
        .bans = key_table_new(g_free),
    };
    randombytes_buf(mesh->credentials.hello.run, RUN_ID_SIZE);
    enter_room(mesh, room);
    set_ticker(mesh, IDLE_TICK_MS);
    return mesh;
}

static void stop(Mesh *mesh)
{
    mesh_stop_listening(mesh);
    g_clear_pointer(&mesh->contacts, contacts_free);
    g_clear_handle_id(&mesh->ticker, g_source_remove);
    g_clear_handle_id(&mesh->sweeper, g_source_remove);
}

void mesh_free(Mesh *mesh)
{
    stop(mesh);
    g_hash_table_unref(mesh->peers);
    g_hash_table_unref(mesh->bans);
    g_ptr_array_unref(mesh->links);
    poller_free(mesh->poller);
    routes_free(mesh->routes);
    sodium_memzero(&mesh->credentials, sizeof mesh->credentials);
    g_free(mesh);
}

static void end_all_links(Mesh *mesh, Loss loss)
{
    for (guint i = 0; i < mesh->links->len; i++)
        link_end(mesh->links->pdata[i], loss, _("we left"));
}

void mesh_restart(Mesh *mesh, const Hash *room, Loss reason)
{
    end_all_links(mesh, reason);
    sweep(mesh);
    enter_room(mesh, room);
}

static gboolean all_links_are_spent(const Mesh *mesh)
{
    for (guint i = 0; i < mesh->links->len; i++)
        if (!link_is_spent(mesh->links->pdata[i]))
            return FALSE;
    return TRUE;
}

static gboolean on_goodbye_over(gpointer timer)
{
    *(guint *)timer = 0;
    return G_SOURCE_REMOVE;
}

void mesh_leave(Mesh *mesh)
{
    end_all_links(mesh, LOSS_QUIT);
    stop(mesh);

    guint timer = 0;
    timer = g_timeout_add(GOODBYE_MS, on_goodbye_over, &timer);
    while (timer && !all_links_are_spent(mesh))
        g_main_context_iteration(NULL, TRUE);
    g_clear_handle_id(&timer, g_source_remove);
}

Contacts *mesh_contacts(Mesh *mesh)
{
    return mesh->contacts;
}

const GPtrArray *mesh_interfaces(const Mesh *mesh)
{
    return routes_interfaces(mesh->routes);
}

guint mesh_link_count(const Mesh *mesh)
{
    return g_hash_table_size(mesh->peers);
}

gboolean mesh_is_linked(const Mesh *mesh, const Key *key)
{
    return find_link(mesh, key) != NULL;
}

void mesh_send(Mesh *mesh, const Key *key, const json_t *message)
{
    Link *link = find_link(mesh, key);
    if (link)
        link_send(link, message);
}

void mesh_broadcast(Mesh *mesh, const json_t *message)
{
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        if (link->state == LINK_UP)
            link_send(link, message);
    }
}

gboolean mesh_charge(Mesh *mesh, const Key *key, int tokens)
{
    Link *link = find_link(mesh, key);
    return link && link_charge(link, tokens);
}

void mesh_reject(Mesh *mesh, const Key *key)
{
    Link *link = find_link(mesh, key);
    if (link)
        link_end(link, LOSS_REJECTED, _("they are blocked"));
}

char *mesh_address_text(const Mesh *mesh, const Key *key)
{
    const Link *link = find_link(mesh, key);
    g_autoptr(Address) listening = link ? mesh_listening_address(link) : NULL;
    return link ? address_text(listening ? listening : link->remote) : NULL;
}

guint mesh_round_trip(const Mesh *mesh, const Key *key)
{
    const Link *link = find_link(mesh, key);
    return link ? channel_round_trip(link->channel) : 0;
}

int mesh_version(const Mesh *mesh, const Key *key)
{
    return routes_find(mesh->routes, key).version;
}

Machine mesh_machine(const Mesh *mesh, const Key *key)
{
    gboolean own = key_equal(key, &mesh->credentials.hello.key);
    return own ? MACHINE_HERE : routes_find(mesh->routes, key).machine;
}

RouteState mesh_route(const Mesh *mesh, const Key *key)
{
    return routes_find(mesh->routes, key).state;
}

void mesh_watch_routes(Mesh *mesh, RouteChanged changed, gpointer data)
{
    routes_watch(mesh->routes, changed, data);
}

void mesh_unwatch_routes(Mesh *mesh, gpointer data)
{
    routes_unwatch(mesh->routes, data);
}
