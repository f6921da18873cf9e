#include "src/app/network/strangers.h"

#include "src/app/app-private.h"
#include "src/app/network/network.h"
#include "src/common/error.h"
#include "src/link/subnets.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

char *network_admitted_subnets(Network *app)
{
    char *own = settings_get_own(app, SETTING_SUBNETS);
    const char *usual = app->old->policy.values[SETTING_SUBNETS];
    return own ? own : g_strdup(usual ? usual : "");
}

char *network_describe_subnets(Network *app)
{
    g_autofree char *list = network_admitted_subnets(app);
    if (network_in_room(app))
        return g_strdup(_("In a room, whoever has the passphrase is let in from any network."));
    if (*list)
        return g_strdup_printf(_("Players from these subnets are let in without asking: %s"), list);
    return g_strdup(_("You are asked before a new player from another network is let in."));
}

void strangers_start(App *app)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *list = network_admitted_subnets(app);
    g_autoptr(GPtrArray) subnets = subnets_parse(list, &error);
    if (subnets)
        mesh_admit_subnets(app->old->mesh, subnets);
    else
        events_tell(app, EVENT_ERROR, "%s", error->message);
}

gboolean network_admit_subnets(Network *app, const char *list, GError **error)
{
    g_autofree char *clean = subnets_clean(list, error);
    if (!clean || !settings_set(app, SETTING_SUBNETS, clean, error))
        return FALSE;
    strangers_start(app);
    return TRUE;
}

gboolean strangers_knows(const Key *key, gpointer data)
{
    const App *app = data;
    g_autoptr(KnownPlayer) known = store_find_player(app->old->profile->store, key);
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

GPtrArray *network_strangers(Network *app)
{
    g_autoptr(GPtrArray) strangers = mesh_strangers(app->old->mesh);
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    for (guint i = 0; i < strangers->len; i++)
        g_ptr_array_add(players, as_player(strangers->pdata[i]));
    return players;
}

void strangers_on_stranger(const Stranger *stranger, gpointer app)
{
    Player *player = as_player(stranger);
    network_log(app, _("%s asked to be let in, from %s"), player->label, player->address);
    events_emit(app, (Event){EVENT_STRANGER, .player = player},
                _("%s asks to be let in, from %s on another network."), player->label,
                player->address);
    player_free(player);
}

void strangers_on_kept_waiting(const char *address, gpointer app)
{
    network_log(app, _("Waiting to be let in at %s"), address);
    events_tell(app, EVENT_NOTICE,
                _("The player at %s is on another network, and has been asked to let you in."),
                address);
}

const char *strangers_own_name(gpointer app)
{
    return roster_self(app)->name;
}

static gboolean answer(App *app, const Key *key, gboolean admit, GError **error)
{
    if (!mesh_answer_stranger(app->old->mesh, key, admit))
        return fail(error, _("That player is no longer waiting."));
    events_changed(app);
    return TRUE;
}

gboolean network_admit(Network *app, const Key *key, GError **error)
{
    return answer(app, key, TRUE, error);
}

gboolean network_refuse(Network *app, const Key *key, GError **error)
{
    return answer(app, key, FALSE, error);
}
