/* Machines cloned from one image share a key. What this copy has at stake in it, and how it makes
 * another when a twin has the better right. */
#include "src/common/error.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/network.h"
#include "src/lobby/tournaments.h"
#include "src/store/games.h"

#include <glib/gi18n.h>

/* Long enough for discovery to ask the network twice. */
enum { LOOK_FOR_TWINS_MS = 1000 };

void clones_start(Lobby *lobby)
{
    if (lobby->network.discovers && !lobby->profile->identity.is_new)
        mesh_look_for_twins(lobby->mesh, LOOK_FOR_TWINS_MS);
}

gboolean clones_settled(Lobby *lobby)
{
    return mesh_key_is_settled(lobby->mesh);
}

gboolean clones_check_settled(Lobby *lobby, GError **error)
{
    return clones_settled(lobby) ||
           fail(error, _("Parlour is checking that no other computer is using your key. Try again "
                         "in a moment."));
}

void lobby_await_key(Lobby *lobby)
{
    while (!clones_settled(lobby) && !lobby->left)
        g_main_context_iteration(NULL, TRUE);
}

void clones_on_settled(gpointer lobby)
{
    tournaments_attend_soon(lobby);
    lobby_changed(lobby);
}

void clones_note_tournament(Lobby *lobby, const Hash *id)
{
    g_auto(GStrv) hardware = machine_hardware();
    g_autofree char *list = g_strjoinv(" ", hardware);
    profile_set(lobby->profile, "network", "tournament-made-on", list);
    profile_set(lobby->profile, "network", "tournament-made", hash_hex(id).text);
}

gboolean clones_made_tournament(Lobby *lobby, const Hash *id)
{
    g_autofree char *made = profile_get(lobby->profile, "network", "tournament-made");
    return g_strcmp0(made, hash_hex(id).text) == 0;
}

/* An image may have been taken while the tournament was open. */
static gboolean made_on_this_machine(Lobby *lobby, const Tournament *tournament)
{
    g_autofree char *then = profile_get(lobby->profile, "network", "tournament-made-on");
    if (!tournament || !then || !clones_made_tournament(lobby, &tournament->id))
        return FALSE;
    g_auto(GStrv) now = machine_hardware();
    for (char **address = now; *address; address++)
        if (strstr(then, *address))
            return TRUE;
    return FALSE;
}

Stake clones_stake(gpointer data)
{
    Lobby *lobby = data;
    const Tournament *organised = lobby_organised(lobby);
    return (Stake){
        .made_tournament = made_on_this_machine(lobby, organised),
        .playing = arena_live(lobby->arena) ||
                   (lobby->players->len > 0 && (organised || lobby_entered(lobby))),
        .games = store_count_games(lobby->profile->store),
    };
}

static gboolean on_rekey(gpointer data)
{
    Lobby *lobby = data;
    Network *network = &lobby->network;
    Key old = lobby->self.key;
    Room room = room_key(network->passphrase);
    network->rekey_timer = 0;

    profile_renew_identity(lobby->profile);
    mesh_restart(lobby->mesh, &room, LOSS_HUNG_UP); /* so that others redial the old key */
    lobby->self.key = lobby->profile->identity.signer.key;
    delivery_clear(lobby); /* what waited was written under the old key */
    delivery_init(lobby);
    settings_refresh_name(lobby);
    games_open_arena(lobby);
    roster_update_self(lobby);
    network_look_for_players(lobby);
    g_autoptr(Address) twin = g_steal_pointer(&network->twin_address);
    if (twin)
        contacts_add_remembered(mesh_contacts(lobby->mesh), &old, twin);

    lobby_tell(lobby, EVENT_WARNING,
               _("Another copy of Parlour has the same key, as happens when a computer is cloned. "
                 "This one has made a new key, and keeps its history."));
    lobby_announce_ready(lobby);
    clones_on_settled(lobby);
    return G_SOURCE_REMOVE;
}

void clones_give_up_key(Address *twin, gpointer data)
{
    Lobby *lobby = data;
    if (twin)
        g_set_object(&lobby->network.twin_address, twin);
    if (!lobby->network.rekey_timer)
        lobby->network.rekey_timer = g_timeout_add_full(G_PRIORITY_HIGH, 0, on_rekey, lobby, NULL);
}
