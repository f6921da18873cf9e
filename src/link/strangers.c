/* Unknown keys that dial in from beyond our subnets. Each waits, and is told nothing but that,
 * until the user answers. */
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/link/mesh-private.h"
#include "src/link/subnets.h"

#include <glib/gi18n.h>

enum {
    NAME_PATIENCE_MS = 700, /* before the user is asked about somebody nameless */
    ABSENT_MS = 30000,      /* longer than any wait before a redial */
    MAX_ANSWERED = 256,
};

typedef enum { KNOCK_NEW, KNOCK_ASKED, KNOCK_GONE, KNOCK_ADMITTED, KNOCK_REFUSED } KnockState;

typedef struct {
    Stranger stranger;
    KnockState state;
    gboolean listens;
    Milliseconds came_at, seen_at;
} Knock;

static void knock_free(gpointer data)
{
    Knock *knock = data;
    g_free(knock->stranger.name);
    g_object_unref(knock->stranger.address);
    g_free(knock);
}

void strangers_init(Mesh *mesh)
{
    mesh->knocks = g_ptr_array_new_with_free_func(knock_free);
    mesh->subnets = g_ptr_array_new();
}

static Knock *find_knock(const Mesh *mesh, const Key *key)
{
    for (guint i = 0; i < mesh->knocks->len; i++) {
        Knock *knock = mesh->knocks->pdata[i];
        if (key_equal(&knock->stranger.key, key))
            return knock;
    }
    return NULL;
}

static gboolean is_near(const Mesh *mesh, Address *address)
{
    return address_is_loopback(address) || interfaces_find(mesh_interfaces(mesh), address) ||
           interfaces_in_subnet(mesh_interfaces(mesh), address) ||
           subnets_contain(mesh->subnets, address);
}

/* We would dial them there ourselves, as we do the guests of a player who has been let in. */
static gboolean was_introduced(const Mesh *mesh, const Link *link)
{
    g_autoptr(Address) listening = link_listening_address(link);
    return listening && contacts_has_address(mesh->contacts, &link->peer.key, listening);
}

static gboolean needs_consent(Mesh *mesh, const Link *link)
{
    const Key *key = &link->peer.key;
    return !link->dialled && mesh->credentials.room.is_open && !is_near(mesh, link->remote) &&
           !mesh_version(mesh, key) && !mesh->handlers->knows(key, mesh->data) &&
           !was_introduced(mesh, link);
}

/* Neither a subnet that is admitted later nor somebody's introduction overrules the user. */
static gboolean refusal_stands(const Mesh *mesh, const Knock *knock, const Link *link)
{
    return knock && knock->state == KNOCK_REFUSED && mesh->credentials.room.is_open &&
           !contacts_was_just_typed(mesh->contacts, link);
}

/* Keys cost nothing, so those who were refused still count against their address. */
static gboolean has_room_for(const Mesh *mesh, Address *address)
{
    guint waiting = 0, from_there = 0;
    for (guint i = 0; i < mesh->knocks->len; i++) {
        const Knock *knock = mesh->knocks->pdata[i];
        waiting += knock->state < KNOCK_ADMITTED;
        from_there +=
            knock->state != KNOCK_ADMITTED && address_same_host(knock->stranger.address, address);
    }
    return waiting < MAX_STRANGERS && from_there < MAX_STRANGERS_PER_ADDRESS;
}

static Knock *add_knock(Mesh *mesh, const Link *link)
{
    Address *listening = link_listening_address(link);
    Knock *knock = g_new(Knock, 1);
    *knock = (Knock){
        .stranger = {link->peer.key, NULL, listening ? listening : g_object_ref(link->remote)},
        .listens = listening != NULL,
        .came_at = time_now(),
    };
    if (mesh->knocks->len == MAX_STRANGERS + MAX_ANSWERED)
        g_ptr_array_remove_index(mesh->knocks, 0);
    g_ptr_array_add(mesh->knocks, knock);
    return knock;
}

static void begin_waiting(Mesh *mesh, Link *link)
{
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *earlier = mesh->links->pdata[i];
        if (earlier->state == LINK_WAITING && !earlier->dialled &&
            key_equal(&earlier->peer.key, &link->peer.key))
            link_end(earlier, LOSS_SILENCE, _("the connection was lost"));
    }
    g_autoptr(json_t) wait = json_pack("{ss}", "type", "wait");
    link_note(link, "waits to be let in");
    link->state = LINK_WAITING;
    link_send(link, wait);
}

static void ask_user(Mesh *mesh, Knock *knock)
{
    knock->state = KNOCK_ASKED;
    mesh->handlers->stranger(&knock->stranger, mesh->data);
}

gboolean strangers_keep_waiting(Mesh *mesh, Link *link)
{
    Knock *knock = find_knock(mesh, &link->peer.key);
    gboolean refused = refusal_stands(mesh, knock, link);
    if (!refused && (!needs_consent(mesh, link) || (knock && knock->state == KNOCK_ADMITTED))) {
        if (knock && knock->state != KNOCK_ADMITTED) {
            knock->state = KNOCK_ADMITTED;
            mesh->handlers->changed(mesh->data);
        }
        return FALSE;
    }
    if (refused || (!knock && !has_room_for(mesh, link->remote))) {
        link_end(link, LOSS_REJECTED, _("they were not let in"));
        return TRUE;
    }

    if (!knock)
        knock = add_knock(mesh, link);
    if (link->state == LINK_PROVED)
        begin_waiting(mesh, link);
    knock->seen_at = time_now();
    if (knock->state == KNOCK_GONE) {
        knock->state = KNOCK_ASKED; /* with no second event, or a stranger could ring at will */
        mesh->handlers->changed(mesh->data);
    } else if (knock->state == KNOCK_NEW && knock->seen_at - knock->came_at >= NAME_PATIENCE_MS) {
        ask_user(mesh, knock);
    }
    return TRUE;
}

/* We are the stranger. Only one whom we chose to dial may ask our name. */
static void receive_wait(Mesh *mesh, Link *link)
{
    if (!link->dialled || link->has_knocked)
        return;
    g_autofree char *address = address_text(link->remote);
    g_autoptr(json_t) knock =
        json_pack("{ss ss}", "type", "knock", "name", mesh->handlers->own_name(mesh->data));
    link_note(link, "we wait to be let in");
    link->has_knocked = TRUE;
    if (link->state == LINK_PROVED)
        link->state = LINK_WAITING;
    link_send(link, knock);
    mesh->handlers->kept_waiting(address, mesh->data);
}

void strangers_receive(Mesh *mesh, Link *link, const json_t *message)
{
    if (json_text_is(message, "type", "wait"))
        receive_wait(mesh, link);
    if (link->state != LINK_WAITING || !json_get_text(message, "name") ||
        !(json_text_is(message, "type", "knock") || json_text_is(message, "type", "status")))
        return;
    Knock *knock = find_knock(mesh, &link->peer.key);
    if (knock && knock->state == KNOCK_NEW) {
        knock->stranger.name = text_force_name(json_get_text(message, "name"));
        ask_user(mesh, knock);
    }
}

void strangers_link_ended(Mesh *mesh, const Link *link)
{
    Knock *knock = find_knock(mesh, &link->peer.key);
    if (knock && knock->state == KNOCK_ASKED && link->loss == LOSS_QUIT) {
        knock->state = KNOCK_GONE;
        mesh->handlers->changed(mesh->data);
    }
}

void strangers_forget_absent(Mesh *mesh, Milliseconds now)
{
    for (guint i = mesh->knocks->len; i-- > 0;) {
        const Knock *knock = mesh->knocks->pdata[i];
        if (knock->state < KNOCK_ADMITTED && now - knock->seen_at >= ABSENT_MS) {
            g_ptr_array_remove_index(mesh->knocks, i);
            mesh->handlers->changed(mesh->data);
        }
    }
}

GPtrArray *mesh_strangers(const Mesh *mesh)
{
    GPtrArray *strangers = g_ptr_array_new();
    for (guint i = 0; i < mesh->knocks->len; i++) {
        Knock *knock = mesh->knocks->pdata[i];
        if (knock->state == KNOCK_ASKED)
            g_ptr_array_add(strangers, &knock->stranger);
    }
    return strangers;
}

gboolean mesh_answer_stranger(Mesh *mesh, const Key *key, gboolean admit)
{
    Knock *knock = find_knock(mesh, key);
    if (!knock || knock->state != KNOCK_ASKED)
        return FALSE;
    knock->state = admit ? KNOCK_ADMITTED : KNOCK_REFUSED;
    if (admit && knock->listens) /* in case they are between two tries */
        contacts_add_introduced(mesh->contacts, key, knock->stranger.address);
    mesh_sweep_soon(mesh);
    return TRUE;
}

void mesh_admit_subnets(Mesh *mesh, GPtrArray *subnets)
{
    g_ptr_array_unref(mesh->subnets);
    mesh->subnets = g_ptr_array_ref(subnets);
    mesh_sweep_soon(mesh);
}
