/* A host and its guests. Guests neither announce themselves nor look for others: they dial their
 * host, which introduces them to whomever it has a link to. */
#include "src/link/mesh-private.h"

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

gboolean guests_is_host(const Mesh *mesh, const Link *link)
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
void guests_introduce(Mesh *mesh, Link *newcomer)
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

void guests_take_introduction(Mesh *mesh, const Key *key, Address *address)
{
    contacts_add_introduced(mesh->contacts, key, address);
    /* It may be another guest, who has not been told of us and will not dial first. */
    if (mesh->handlers->admits(key, mesh->data) &&
        (address_is_loopback(address) || interfaces_find(mesh_interfaces(mesh), address)))
        contacts_urge(mesh->contacts, key);
}
