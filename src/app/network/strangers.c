#include "src/app/network/strangers.h"

#include "src/app/network/network-private.h"
#include "src/app/roster/player.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/link/subnets.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

char *network_admitted_subnets(Network *network)
{
    char *list = settings_text(network->settings, SETTING_SUBNETS);
    return list ? list : g_strdup("");
}

char *network_describe_subnets(Network *network)
{
    g_autofree char *list = network_admitted_subnets(network);
    if (network_in_room(network))
        return g_strdup(_("In a room, whoever has the passphrase is let in from any network."));
    if (*list)
        return g_strdup_printf(_("Players from these subnets are let in without asking: %s"), list);
    return g_strdup(_("You are asked before a new player from another network is let in."));
}

void strangers_start(Network *network)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *list = network_admitted_subnets(network);
    g_autoptr(GPtrArray) subnets = subnets_parse(list, &error);
    if (subnets)
        mesh_admit_subnets(network->mesh, subnets);
    else
        events_tell(network->events, EVENT_ERROR, "%s", error->message);
}

gboolean network_admit_subnets(Network *network, const char *list, GError **error)
{
    if (!settings_set(network->settings, SETTING_SUBNETS, list, error))
        return FALSE;
    strangers_start(network);
    return TRUE;
}

gboolean strangers_knows(const Key *key, gpointer data)
{
    const Network *network = data;
    g_autoptr(KnownPlayer) known = store_find_player(settings_store(network->settings), key);
    return known != NULL;
}

/* The name is only their word, so the label always has some of the id. */
static Player *as_player(const Stranger *stranger)
{
    g_autofree char *host = address_host_text(stranger->address);
    Player *player =
        player_new(&stranger->key, stranger->name ? stranger->name : host, LABEL_DIGITS);
    player->address = address_text(stranger->address);
    return player;
}

GPtrArray *network_strangers(Network *network)
{
    g_autoptr(GPtrArray) strangers = mesh_strangers(network->mesh);
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    for (guint i = 0; i < strangers->len; i++)
        g_ptr_array_add(players, as_player(strangers->pdata[i]));
    return players;
}

void strangers_on_stranger(const Stranger *stranger, gpointer data)
{
    Network *network = data;
    if (settings_is_guest(network->settings))
        return; /* whoever the host lets in is introduced */
    Player *player = as_player(stranger);
    network_log(network, _("%s asked to be let in, from %s"), player->label, player->address);
    events_emit(network->events, (Event){EVENT_STRANGER, .player = player},
                _("%s asks to be let in, from %s on another network."), player->label,
                player->address);
    player_free(player);
}

void strangers_on_kept_waiting(const char *address, gpointer data)
{
    Network *network = data;
    if (settings_is_guest(network->settings))
        return;
    network_log(network, _("Waiting to be let in at %s"), address);
    events_tell(network->events, EVENT_NOTICE,
                _("The player at %s is on another network, and has been asked to let you in."),
                address);
}

const char *strangers_own_name(gpointer data)
{
    return network_survey(data).own_name;
}

static gboolean answer(Network *network, const Key *key, gboolean admit, GError **error)
{
    if (!mesh_answer_stranger(network->mesh, key, admit))
        return fail(error, _("That player is no longer waiting."));
    events_changed(network->events);
    return TRUE;
}

gboolean network_admit(Network *network, const Key *key, GError **error)
{
    return answer(network, key, TRUE, error);
}

gboolean network_refuse(Network *network, const Key *key, GError **error)
{
    return answer(network, key, FALSE, error);
}
