/* Two running copies with one key, as on machines cloned from one image: our own dealings with such
 * a twin, and what we carry between the twins of another key. */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

enum {
    LOOK_AGAIN_MS = 100,
    LONGEST_DOUBT_MS = 10000, /* so that no peer can keep us from playing */
    STATEMENT_MS = 30000,
    MAX_STATEMENTS = MAX_PEERS,
};

/* What we have told a rival. It may reach them by several ways, and must be the same by each. */
typedef struct {
    Run rival;
    Stake stake;
    Milliseconds made_at;
} Statement;

void twins_begin(Mesh *mesh)
{
    twins_clear(mesh);
    mesh->twins = (Twins){
        .settled = TRUE,
        .since = time_now(),
        .statements = g_array_new(FALSE, FALSE, sizeof(Statement)),
    };
}

void twins_clear(Mesh *mesh)
{
    g_clear_handle_id(&mesh->twins.timer, g_source_remove);
    g_clear_pointer(&mesh->twins.statements, g_array_unref);
}

static gboolean twin_may_be_near(const Mesh *mesh)
{
    for (guint i = 0; i < mesh->links->len; i++) {
        const Link *link = mesh->links->pdata[i];
        if (link->has_seen_twin && link->state <= LINK_UP)
            return TRUE;
    }
    return contacts_is_trying(mesh->contacts, &mesh->credentials.hello.key);
}

static gboolean on_look_again(gpointer data)
{
    Mesh *mesh = data;
    Twins *twins = &mesh->twins;
    twins->timer = 0;
    if (twin_may_be_near(mesh) && time_now() - twins->since < LONGEST_DOUBT_MS) {
        twins->timer = g_timeout_add(LOOK_AGAIN_MS, on_look_again, mesh);
        return G_SOURCE_REMOVE;
    }
    link_debug("our key is settled");
    twins->settled = TRUE;
    twins->since = time_now();
    mesh_sweep_soon(mesh);
    mesh->handlers->settled(mesh->data);
    return G_SOURCE_REMOVE;
}

void mesh_look_for_twins(Mesh *mesh, guint milliseconds)
{
    mesh->twins.settled = FALSE;
    mesh->twins.since = time_now();
    mesh->twins.timer = g_timeout_add(milliseconds, on_look_again, mesh);
}

gboolean mesh_key_is_settled(const Mesh *mesh)
{
    return mesh->twins.settled;
}

static Stake present_stake(Mesh *mesh)
{
    Milliseconds now = time_now();
    Stake stake = mesh->handlers->stake(mesh->data);
    stake.playing &= mesh->twins.settled;
    if (mesh->twins.settled)
        stake.age = now - mesh->twins.since + 1;
    if (mesh_link_count(mesh) > 0)
        stake.company = MIN(now - mesh->company_since + 1, stake.age);
    return stake;
}

static Stake stake_towards(Mesh *mesh, const Run *rival)
{
    GArray *made = mesh->twins.statements;
    Milliseconds now = time_now();
    for (guint i = 0; i < made->len; i++) {
        const Statement *statement = &g_array_index(made, Statement, i);
        if (run_compare(&statement->rival, rival) == 0 && now - statement->made_at < STATEMENT_MS)
            return statement->stake;
    }
    if (made->len == MAX_STATEMENTS)
        g_array_remove_index(made, 0);
    Statement statement = {*rival, present_stake(mesh), now};
    g_array_append_val(made, statement);
    return statement.stake;
}

static void send_stake(Mesh *mesh, Link *link, const Run *rival)
{
    Stake stake = stake_towards(mesh, rival);
    g_autoptr(GBytes) sealed = stake_seal(&stake, &mesh->credentials, rival);
    g_autoptr(json_t) twin =
        json_pack("{ss so so}", "type", "twin", "to", json_hex(rival, RUN_ID_SIZE), "stake",
                  json_hex_bytes(sealed));
    link->has_seen_twin = TRUE;
    link_send(link, twin);
}

static void give_way(Mesh *mesh, const Link *link)
{
    g_autoptr(Address) twin = mesh_is_own_key(mesh, link) ? link_listening_address(link) : NULL;
    link_note(link, "a twin has the better right to our key");
    mesh->twins.settled = FALSE;
    g_clear_handle_id(&mesh->twins.timer, g_source_remove);
    mesh->handlers->outranked(twin, mesh->data);
}

/* Version 1 tells no stake, and gives way only to a copy with more games. */
static void meet_older_twin(Mesh *mesh, Link *link)
{
    Stake ours = present_stake(mesh);
    g_autoptr(json_t) twin = json_pack("{ss sI}", "type", "twin", "games", (json_int_t)G_MAXUINT);
    if (ours.made_tournament || ours.playing || ours.company)
        link_send(link, twin);
    else
        give_way(mesh, link);
    link_retire(link, TRUE);
}

void twins_meet(Mesh *mesh, Link *link)
{
    contacts_failed(mesh->contacts, link, TRUE);
    if (run_compare(&link->peer.run, &mesh->credentials.hello.run) == 0)
        link_retire(link, TRUE);
    else if (link->peer.version < 2)
        meet_older_twin(mesh, link);
    else
        send_stake(mesh, link, &link->peer.run);
}

static void judge(Mesh *mesh, Link *link, GBytes *sealed)
{
    Stake theirs;
    Run rival;
    if (!stake_open(sealed, &mesh->credentials, &theirs, &rival))
        return;
    Stake ours = stake_towards(mesh, &rival);
    if (mesh_is_own_key(mesh, link))
        link_retire(link, TRUE);
    if (!stake_is_greater(&ours, &mesh->credentials.hello.run, &theirs, &rival))
        give_way(mesh, link);
}

static void carry(Mesh *mesh, const Link *from, const Run *to, GBytes *sealed)
{
    g_autoptr(json_t) twin = json_pack("{ss so so}", "type", "twin", "to",
                                       json_hex(to, RUN_ID_SIZE), "stake", json_hex_bytes(sealed));
    for (guint i = 0; i < mesh->links->len; i++) {
        Link *link = mesh->links->pdata[i];
        if (link != from && link->state <= LINK_UP && key_equal(&link->peer.key, &from->peer.key) &&
            run_compare(&link->peer.run, to) == 0)
            link_send(link, twin);
    }
}

gboolean twins_receive(Mesh *mesh, Link *link, const json_t *message)
{
    Run run;
    if (json_text_is(message, "type", "twin-seen")) {
        if (json_get_hex(message, "run", &run, RUN_ID_SIZE))
            send_stake(mesh, link, &run);
        return TRUE;
    }
    if (!json_text_is(message, "type", "twin"))
        return FALSE;

    g_autoptr(GBytes) sealed = json_to_bytes(json_object_get(message, "stake"));
    if (!sealed || g_bytes_get_size(sealed) > MAX_HANDSHAKE_FRAME ||
        !json_get_hex(message, "to", &run, RUN_ID_SIZE))
        return TRUE;
    if (run_compare(&run, &mesh->credentials.hello.run) == 0)
        judge(mesh, link, sealed);
    else
        carry(mesh, link, &run, sealed);
    return TRUE;
}

static void tell_of_twin(Link *to, const Link *twin)
{
    g_autoptr(json_t) seen =
        json_pack("{ss so}", "type", "twin-seen", "run", json_hex(&twin->peer.run, RUN_ID_SIZE));
    link_send(to, seen);
}

/* If the machine has restarted instead, it resets the old link as soon as we write to it. */
gboolean twins_keep_waiting(Link *in_use, Link *link)
{
    if (!in_use || run_compare(&in_use->peer.run, &link->peer.run) == 0 ||
        keepalive_is_silent(&in_use->keepalive, KEY_IN_USE_MS, time_now()))
        return FALSE;
    if (!link->contests) {
        link_note(link, "waits, since another run is using its key");
        link->contests = TRUE;
        link_keep_quick(in_use);
        tell_of_twin(link, in_use);
        tell_of_twin(in_use, link);
    }
    return TRUE;
}
