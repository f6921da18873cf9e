/* Sending to a key, and what is known of the way to it. */
#include "src/link/mesh-private.h"

#include <glib/gi18n.h>

Link *mesh_find_link(const Mesh *mesh, const Key *key)
{
    Link *link = g_hash_table_lookup(mesh->peers, key);
    return link && link->state == LINK_UP ? link : NULL;
}

gboolean mesh_is_own_key(const Mesh *mesh, const Link *link)
{
    return key_equal(&link->peer.key, &mesh->credentials.hello.key);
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

void mesh_keep_quick(Mesh *mesh, const Key *key)
{
    Link *link = mesh_find_link(mesh, key);
    if (link)
        link_keep_quick(link);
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

const GPtrArray *mesh_interfaces(const Mesh *mesh)
{
    return routes_interfaces(mesh->routes);
}
