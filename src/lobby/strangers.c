#include "src/lobby/strangers.h"

#include "src/common/error.h"
#include "src/link/subnets.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/network.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

char *lobby_admitted_subnets(Lobby *lobby)
{
    char *own = settings_get_own(lobby, SETTING_SUBNETS);
    const char *usual = lobby->policy.values[SETTING_SUBNETS];
    return own ? own : g_strdup(usual ? usual : "");
}

char *lobby_describe_subnets(Lobby *lobby)
{
    g_autofree char *list = lobby_admitted_subnets(lobby);
    if (lobby_in_room(lobby))
        return g_strdup(_("In a room, whoever has the passphrase is let in from any network."));
    if (*list)
        return g_strdup_printf(_("Players from these subnets are let in without asking: %s"), list);
    return g_strdup(_("You are asked before a new player from another network is let in."));
}

void strangers_start(Lobby *lobby)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *list = lobby_admitted_subnets(lobby);
    g_autoptr(GPtrArray) subnets = subnets_parse(list, &error);
    if (subnets)
        mesh_admit_subnets(lobby->mesh, subnets);
    else
        lobby_tell(lobby, EVENT_ERROR, "%s", error->message);
}

gboolean lobby_admit_subnets(Lobby *lobby, const char *list, GError **error)
{
    g_autofree char *clean = subnets_clean(list, error);
    if (!clean || !settings_set(lobby, SETTING_SUBNETS, clean, error))
        return FALSE;
    strangers_start(lobby);
    return TRUE;
}

gboolean strangers_knows(const Key *key, gpointer data)
{
    const Lobby *lobby = data;
    g_autoptr(KnownPlayer) known = store_find_player(lobby->profile->store, key);
    return known != NULL;
}

/* The name is only their word, so the label always has some of the id. */
static Player *as_player(const Stranger *stranger)
{
    g_autofree char *host = address_host_text(stranger->address);
    Player *player = g_new0(Player, 1);
    player->key = stranger->key;
    player->address = address_text(stranger->address);
    player_set_name(player, stranger->name ? stranger->name : host);
    player_set_label(player, LABEL_DIGITS);
    return player;
}

GPtrArray *lobby_strangers(Lobby *lobby)
{
    g_autoptr(GPtrArray) strangers = mesh_strangers(lobby->mesh);
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    for (guint i = 0; i < strangers->len; i++)
        g_ptr_array_add(players, as_player(strangers->pdata[i]));
    return players;
}

void strangers_on_stranger(const Stranger *stranger, gpointer lobby)
{
    Player *player = as_player(stranger);
    network_log(lobby, _("%s asked to be let in, from %s"), player->label, player->address);
    lobby_emit(lobby, (Event){EVENT_STRANGER, .player = player},
               _("%s asks to be let in, from %s on another network."), player->label,
               player->address);
    player_free(player);
}

void strangers_on_kept_waiting(const char *address, gpointer lobby)
{
    network_log(lobby, _("Waiting to be let in at %s"), address);
    lobby_tell(lobby, EVENT_NOTICE,
               _("The player at %s is on another network, and has been asked to let you in."),
               address);
}

const char *strangers_own_name(gpointer lobby)
{
    return lobby_self(lobby)->name;
}

static gboolean answer(Lobby *lobby, const Key *key, gboolean admit, GError **error)
{
    if (!mesh_answer_stranger(lobby->mesh, key, admit))
        return fail(error, _("That player is no longer waiting."));
    lobby_changed(lobby);
    return TRUE;
}

gboolean lobby_admit(Lobby *lobby, const Key *key, GError **error)
{
    return answer(lobby, key, TRUE, error);
}

gboolean lobby_refuse(Lobby *lobby, const Key *key, GError **error)
{
    return answer(lobby, key, FALSE, error);
}
