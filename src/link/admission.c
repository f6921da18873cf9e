/* From a proved key to the one link that is up for it, and what each message does on the way. */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

#include <glib/gi18n.h>

static gboolean we_choose(const Mesh *mesh, const Link *link)
{
    return key_compare(&mesh->credentials.hello.key, &link->peer.key) < 0;
}

static gboolean is_before_up(const Link *link)
{
    return link->state == LINK_PROVED || link->state == LINK_WAITING;
}

static void release_held(Mesh *mesh, Link *link)
{
    g_autoptr(GPtrArray) held = link_take_held(link);
    for (guint i = 0; i < held->len && link->state != LINK_ENDED; i++)
        admission_receive(link, held->pdata[i], mesh);
}

static void adopt(Mesh *mesh, Link *link)
{
    const Key *key = &link->peer.key;
    contacts_answered(mesh->contacts, link);

    Link *old = g_hash_table_lookup(mesh->peers, key);
    gboolean restarted = old && run_compare(&old->peer.run, &link->peer.run) != 0;
    if (old && !restarted && link->serial < old->serial) {
        link_retire(link, TRUE);
        return;
    }
    if (mesh_link_count(mesh) == 0)
        mesh->company_since = time_now();
    g_hash_table_replace(mesh->peers, &link->peer.key, link);
    link->state = LINK_UP;
    link_note(link, restarted ? "up, to a new run" : "up");
    if (old)
        link_retire(old, !we_choose(mesh, link));

    g_autoptr(Address) address = link_listening_address(link);
    contacts_linked(mesh->contacts, key, address);
    routes_linked(mesh->routes, link);
    mesh->handlers->linked(key, restarted, mesh->data);

    introduce_begin(mesh, link);
    release_held(mesh, link);
}

static gboolean is_welcome(Mesh *mesh, const Key *key)
{
    return !g_hash_table_contains(mesh->bans, key) && mesh->handlers->admits(key, mesh->data) &&
           (g_hash_table_contains(mesh->peers, key) || mesh_link_count(mesh) < MAX_PEERS);
}

static void consider(Mesh *mesh, Link *link)
{
    if (!is_welcome(mesh, &link->peer.key)) {
        link_end(link, LOSS_REJECTED, _("that player is blocked, or the lobby is full"));
        return;
    }
    if (strangers_keep_waiting(mesh, link) ||
        twins_keep_waiting(mesh_find_link(mesh, &link->peer.key), link))
        return;
    if (we_choose(mesh, link)) {
        link->serial = ++mesh->serial;
        g_autoptr(json_t) use =
            json_pack("{ss sI}", "type", "use", "serial", (json_int_t)link->serial);
        link_send(link, use);
    }
    if (link->serial != NO_SERIAL && is_before_up(link))
        adopt(mesh, link);
}

void admission_proved(Link *link, gpointer mesh)
{
    if (mesh_is_own_key(mesh, link))
        twins_meet(mesh, link);
    else
        consider(mesh, link);
}

void admission_review(Mesh *mesh)
{
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        if (is_before_up(link) && !mesh_is_own_key(mesh, link))
            consider(mesh, link);
        else if (link->held.length > 0 && link->state >= LINK_UP && mesh_key_is_settled(mesh))
            release_held(mesh, link);
    }
}

/* Once the lower key has sent `use` it takes the link to be up, even if we keep it waiting. */
static void receive_before_up(Mesh *mesh, Link *link, const json_t *message)
{
    if (mesh_is_own_key(mesh, link) || we_choose(mesh, link))
        return;
    if (link->serial == NO_SERIAL && json_text_is(message, "type", "use")) {
        link->serial = json_get_number(message, "serial", G_MAXINT64);
        consider(mesh, link);
    } else if (link->serial != NO_SERIAL && !json_text_is(message, "type", "ping")) {
        link_hold(link, message);
    }
}

/* Until our key is settled we see who is there, and hear nothing that we might sign an answer to.
 */
static gboolean must_hold(const Mesh *mesh, const Link *link, const json_t *message)
{
    return !json_text_is(message, "type", "ping") &&
           (link->held.length > 0 ||
            (!mesh_key_is_settled(mesh) && !json_text_is(message, "type", "status")));
}

void admission_receive(Link *link, json_t *message, gpointer data)
{
    Mesh *mesh = data;
    if (twins_receive(mesh, link, message))
        return;
    strangers_receive(mesh, link, message);
    if (json_text_is(message, "type", "status")) /* we are let in */
        link->is_expected = link->has_seen_twin = FALSE;
    if (is_before_up(link)) {
        receive_before_up(mesh, link, message);
        return;
    }

    Link *in_use = g_hash_table_lookup(mesh->peers, &link->peer.key);
    if (!in_use)
        return;
    if (json_text_is(message, "type", "introduce"))
        introduce_receive(mesh, link, message);
    else if (json_text_is(message, "type", "meet"))
        introduce_receive_meet(mesh, in_use, message);
    else if (must_hold(mesh, link, message))
        link_hold(link, message);
    else
        mesh->handlers->message(&link->peer.key, message, link->state == LINK_RETIRED, mesh->data);
}
