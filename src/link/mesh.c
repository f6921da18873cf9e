#include "src/common/limits.h"
#include "src/link/mesh-private.h"

#include <glib/gi18n.h>
#include <sodium.h>

enum { IDLE_TICK_MS = 1000, GAME_TICK_MS = 250 };

typedef struct {
    Key key;
    Milliseconds until;
} Ban;

Link *mesh_find_link(const Mesh *mesh, const Key *key)
{
    Link *link = g_hash_table_lookup(mesh->peers, key);
    return link && link->state == LINK_UP ? link : NULL;
}

gboolean mesh_is_own_key(const Mesh *mesh, const Link *link)
{
    return key_equal(&link->peer.key, &mesh->credentials.hello.key);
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

static void deal_with_end(Mesh *mesh, Link *link)
{
    g_autofree char *address = address_text(link->remote);
    link->is_swept = TRUE;
    if (link->contact)
        contacts_failed(mesh->contacts, link, FALSE);
    else if (link->is_expected && link->loss == LOSS_REFUSED)
        mesh->handlers->typed_failed(address, link->cause, mesh->data);
    if (link->loss == LOSS_OTHER_ROOM && link->peer.version == 1 && link->serial == NO_SERIAL)
        mesh->handlers->older_room(link->remote, mesh->data);
    strangers_link_ended(mesh, link);
    if (g_hash_table_lookup(mesh->peers, &link->peer.key) == link)
        drop_peer(mesh, link);
}

/* Links end deep inside other calls, so the consequences wait until here. A link that was waiting
 * for another to end takes its place first, so that the player is not seen to leave. */
static void sweep(Mesh *mesh)
{
    admission_review(mesh);
    for (guint i = mesh->links->len; i-- > 0;) {
        Link *link = mesh->links->pdata[i];
        if (link->state == LINK_ENDED && !link->is_swept)
            deal_with_end(mesh, link);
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

void mesh_sweep_soon(Mesh *mesh)
{
    if (!mesh->sweeper && mesh->contacts)
        mesh->sweeper = g_idle_add_full(G_PRIORITY_HIGH, on_sweep, mesh, NULL);
}

static void on_link_ended(Link *link, gpointer mesh)
{
    mesh_sweep_soon(mesh);
}

Link *mesh_add_link(Mesh *mesh, GSocket *socket, gboolean dialler)
{
    static const LinkHandlers handlers = {admission_proved, admission_receive, on_link_ended};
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
    Link *link = mesh->has_opponent ? mesh_find_link(mesh, &mesh->opponent) : NULL;
    if (link && !link->knows_our_addresses)
        introduce_self(mesh, link);
}

/* Waiting for TCP to retransmit could take minutes; a new connection finds out at once. */
static void keep_opponent_near(Mesh *mesh, Milliseconds now)
{
    const Link *link = mesh_find_link(mesh, &mesh->opponent);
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
    const Link *opponent = mesh->has_opponent ? mesh_find_link(mesh, &mesh->opponent) : NULL;
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        link_tick(link, link == opponent ? PING_OPPONENT_MS - GAME_TICK_MS : PING_IDLE_MS, now);
    }
    sweep(mesh);

    if (mesh->has_opponent)
        keep_opponent_near(mesh, now);
    else if (mesh->tick_ms != IDLE_TICK_MS)
        set_ticker(mesh, IDLE_TICK_MS);
    strangers_forget_absent(mesh, now);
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

static void enter_room(Mesh *mesh, const Room *room)
{
    static const ContactHandlers handlers = {on_connected, on_typed_failed, on_contacts_changed};
    mesh->credentials.room = *room;
    if (!key_equal(&mesh->credentials.hello.key, &mesh->credentials.identity->signer.key))
        twins_begin(mesh);
    mesh->credentials.hello.key = mesh->credentials.identity->signer.key;
    g_ptr_array_set_size(mesh->knocks, 0);
    g_clear_pointer(&mesh->contacts, contacts_free);
    mesh->contacts = contacts_new(&mesh->credentials.hello.key, &handlers, mesh);
    if (mesh->only && address_is_loopback(mesh->only))
        contacts_stay_on_loopback(mesh->contacts);
}

Mesh *mesh_new(const Identity *identity, const Room *room, const MeshHandlers *handlers,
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
        .peers = key_table_new(NULL),
        .bans = key_table_new(g_free),
    };
    randombytes_buf(&mesh->credentials.hello.run, RUN_ID_SIZE);
    strangers_init(mesh);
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
    twins_clear(mesh);
}

void mesh_free(Mesh *mesh)
{
    stop(mesh);
    g_hash_table_unref(mesh->peers);
    g_hash_table_unref(mesh->bans);
    g_ptr_array_unref(mesh->links);
    g_ptr_array_unref(mesh->knocks);
    g_ptr_array_unref(mesh->subnets);
    g_clear_object(&mesh->only);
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

void mesh_restart(Mesh *mesh, const Room *room, Loss reason)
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

const Hash *mesh_room_key(const Mesh *mesh)
{
    return &mesh->credentials.room.key;
}

guint mesh_link_count(const Mesh *mesh)
{
    return g_hash_table_size(mesh->peers);
}

gboolean mesh_is_linked(const Mesh *mesh, const Key *key)
{
    return mesh_find_link(mesh, key) != NULL;
}

void mesh_send(Mesh *mesh, const Key *key, const json_t *message)
{
    Link *link = mesh_find_link(mesh, key);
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
    Link *link = mesh_find_link(mesh, key);
    return link && link_charge(link, tokens);
}

void mesh_reject(Mesh *mesh, const Key *key)
{
    Link *link = mesh_find_link(mesh, key);
    if (link)
        link_end(link, LOSS_REJECTED, _("they are blocked"));
}

char *mesh_address_text(const Mesh *mesh, const Key *key)
{
    const Link *link = mesh_find_link(mesh, key);
    g_autoptr(Address) listening = link ? link_listening_address(link) : NULL;
    return link ? address_text(listening ? listening : link->remote) : NULL;
}

guint mesh_round_trip(const Mesh *mesh, const Key *key)
{
    const Link *link = mesh_find_link(mesh, key);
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
