/* Takes in new links, keeps them alive, and deals with those that have ended. */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

enum { IDLE_TICK_MS = 1000, GAME_TICK_MS = 250 };

typedef struct {
    Key key;
    Milliseconds until;
} Ban;

static void drop_peer(Mesh *mesh, const Link *link)
{
    const Key *key = &link->peer.key;
    if (link->loss == LOSS_FLOODED) {
        link_debug("%s is banned for a while", key_hint(key).text);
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
void upkeep_sweep(Mesh *mesh)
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
    upkeep_sweep(mesh);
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

static void prepare_opponent(Mesh *mesh)
{
    Link *link = mesh->has_opponent ? mesh_find_link(mesh, &mesh->opponent) : NULL;
    if (link && !link->knows_our_addresses)
        introduce_self(mesh, link);
}

static gboolean is_elsewhere(const Mesh *mesh, const Link *link)
{
    return link->state == LINK_UP && mesh_machine(mesh, &link->peer.key) != MACHINE_HERE;
}

static gboolean was_just_heard(const Link *link, Milliseconds now)
{
    return link && now - link->keepalive.heard_at < SILENCE_MS;
}

static gboolean hears_other_machines(const Mesh *mesh, Milliseconds now)
{
    for (guint i = 0; i < mesh->links->len; i++)
        if (was_just_heard(mesh->links->pdata[i], now) && is_elsewhere(mesh, mesh->links->pdata[i]))
            return TRUE;
    return FALSE;
}

void upkeep_check_other_machines(Mesh *mesh)
{
    for (guint i = 0; i < mesh->links->len; i++)
        if (is_elsewhere(mesh, mesh->links->pdata[i]))
            link_keep_quick(mesh->links->pdata[i]);
}

/* Waiting for TCP to retransmit could take minutes; a new connection finds out at once. */
static void keep_opponent_near(Mesh *mesh, Milliseconds now)
{
    const Link *link = mesh_find_link(mesh, &mesh->opponent);
    prepare_opponent(mesh);
    if (was_just_heard(link, now))
        return;
    /* A game asks whether we lost everyone at one moment, which slow links would smear out. */
    if (!hears_other_machines(mesh, now))
        upkeep_check_other_machines(mesh);
    if (now - mesh->urged_at >= PING_OPPONENT_MS) {
        mesh->urged_at = now;
        contacts_urge(mesh->contacts, &mesh->opponent);
    }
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
    Milliseconds wish = keepalive_wish(mesh_link_count(mesh));
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        link_tick(link, link == opponent ? PING_OPPONENT_MS - GAME_TICK_MS : wish, now);
    }
    upkeep_sweep(mesh);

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

void upkeep_start(Mesh *mesh)
{
    set_ticker(mesh, IDLE_TICK_MS);
}
