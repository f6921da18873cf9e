/* Machines cloned from one image share a key. What this copy has at stake in it, and how it makes
 * another when a twin has the better right. */
#include "src/app/network/network-private.h"
#include "src/common/error.h"
#include "src/store/games.h"

#include <glib/gi18n.h>

/* Long enough for discovery to ask the network twice. */
enum { LOOK_FOR_TWINS_MS = 1000 };

void clones_start(Network *network)
{
    if (network->discovers && !settings_profile(network->settings)->identity.is_new)
        mesh_look_for_twins(network->mesh, LOOK_FOR_TWINS_MS);
}

gboolean network_key_is_settled(Network *network)
{
    return mesh_key_is_settled(network->mesh);
}

gboolean network_check_key_settled(Network *network, GError **error)
{
    return network_key_is_settled(network) ||
           fail(error, _("Parlour is checking that no other computer is using your key. Try again "
                         "in a moment."));
}

void network_await_key(Network *network)
{
    while (!network_key_is_settled(network) && !events_are_closed(network->events))
        g_main_context_iteration(NULL, TRUE);
}

void clones_on_settled(gpointer data)
{
    Network *network = data;
    g_signal_emit_by_name(network, "settled");
    events_changed(network->events);
}

void network_note_tournament(Network *network, const Hash *id)
{
    g_auto(GStrv) hardware = machine_hardware();
    g_autofree char *list = g_strjoinv(" ", hardware);
    profile_set(settings_profile(network->settings), "network", "tournament-made-on", list);
    profile_set(settings_profile(network->settings), "network", "tournament-made",
                hash_hex(id).text);
}

gboolean network_made_tournament(Network *network, const Hash *id)
{
    g_autofree char *made =
        profile_get(settings_profile(network->settings), "network", "tournament-made");
    return g_strcmp0(made, hash_hex(id).text) == 0;
}

/* An image may have been taken while the tournament was open. */
static gboolean made_on_this_machine(Network *network, const Hash *tournament)
{
    g_autofree char *then =
        profile_get(settings_profile(network->settings), "network", "tournament-made-on");
    if (!tournament || !then || !network_made_tournament(network, tournament))
        return FALSE;
    g_auto(GStrv) now = machine_hardware();
    for (char **address = now; *address; address++)
        if (strstr(then, *address))
            return TRUE;
    return FALSE;
}

Stake clones_stake(gpointer data)
{
    Network *network = data;
    Involvement now = network_survey(network);
    return (Stake){
        .made_tournament = made_on_this_machine(network, now.organised),
        .playing = now.opponent ||
                   (g_hash_table_size(network->present) > 0 && (now.organised || now.entered)),
        .games = store_count_games(settings_store(network->settings)),
    };
}

static gboolean on_rekey(gpointer data)
{
    Network *network = data;
    Key old = settings_signer(network->settings)->key;
    network->moves++;
    network->rekey_timer = 0;

    profile_renew_identity(settings_profile(network->settings));
    mesh_restart(network->mesh, &network->room,
                 LOSS_HUNG_UP); /* so that others redial the old key */
    g_signal_emit_by_name(network, "rekeyed");
    search_again(network);
    g_autoptr(Address) twin = g_steal_pointer(&network->twin_address);
    if (twin)
        contacts_add_remembered(mesh_contacts(network->mesh), &old, twin);

    events_tell(network->events, EVENT_WARNING,
                _("Another copy of Parlour has the same key, as happens when a computer is cloned. "
                  "This one has made a new key, and keeps its history."));
    g_signal_emit_by_name(network, "ready");
    clones_on_settled(network);
    return G_SOURCE_REMOVE;
}

void clones_give_up_key(Address *twin, gpointer data)
{
    Network *network = data;
    if (twin)
        g_set_object(&network->twin_address, twin);
    if (!network->rekey_timer)
        network->rekey_timer = g_timeout_add_full(G_PRIORITY_HIGH, 0, on_rekey, network, NULL);
}
