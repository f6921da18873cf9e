/* Machines cloned from one image share a key. What this copy has at stake in it, and how it makes
 * another when a twin has the better right. */
#include "src/app/app-private.h"
#include "src/app/network/network.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/error.h"
#include "src/store/games.h"

#include <glib/gi18n.h>

/* Long enough for discovery to ask the network twice. */
enum { LOOK_FOR_TWINS_MS = 1000 };

void clones_start(App *app)
{
    if (app->old->network.discovers && !app->old->profile->identity.is_new)
        mesh_look_for_twins(app->old->mesh, LOOK_FOR_TWINS_MS);
}

gboolean clones_settled(App *app)
{
    return mesh_key_is_settled(app->old->mesh);
}

gboolean clones_check_settled(App *app, GError **error)
{
    return clones_settled(app) ||
           fail(error, _("Parlour is checking that no other computer is using your key. Try again "
                         "in a moment."));
}

void network_await_key(Network *app)
{
    while (!clones_settled(app) && !app->old->left)
        g_main_context_iteration(NULL, TRUE);
}

void clones_on_settled(gpointer app)
{
    tournaments_attend_soon(app);
    events_changed(app);
}

void clones_note_tournament(App *app, const Hash *id)
{
    g_auto(GStrv) hardware = machine_hardware();
    g_autofree char *list = g_strjoinv(" ", hardware);
    profile_set(app->old->profile, "network", "tournament-made-on", list);
    profile_set(app->old->profile, "network", "tournament-made", hash_hex(id).text);
}

gboolean clones_made_tournament(App *app, const Hash *id)
{
    g_autofree char *made = profile_get(app->old->profile, "network", "tournament-made");
    return g_strcmp0(made, hash_hex(id).text) == 0;
}

/* An image may have been taken while the tournament was open. */
static gboolean made_on_this_machine(App *app, const Tournament *tournament)
{
    g_autofree char *then = profile_get(app->old->profile, "network", "tournament-made-on");
    if (!tournament || !then || !clones_made_tournament(app, &tournament->id))
        return FALSE;
    g_auto(GStrv) now = machine_hardware();
    for (char **address = now; *address; address++)
        if (strstr(then, *address))
            return TRUE;
    return FALSE;
}

Stake clones_stake(gpointer data)
{
    App *app = data;
    const Tournament *organised = tournaments_organised(app);
    return (Stake){
        .made_tournament = made_on_this_machine(app, organised),
        .playing = sessions_live(app->old->sessions) ||
                   (app->old->players->len > 0 && (organised || tournaments_entered(app))),
        .games = store_count_games(app->old->profile->store),
    };
}

static gboolean on_rekey(gpointer data)
{
    App *app = data;
    NetworkState *network = &app->old->network;
    Key old = app->old->self.key;
    Room room = room_key(network->passphrase);
    network->rekey_timer = 0;

    profile_renew_identity(app->old->profile);
    mesh_restart(app->old->mesh, &room, LOSS_HUNG_UP); /* so that others redial the old key */
    app->old->self.key = app->old->profile->identity.signer.key;
    delivery_clear(app); /* what waited was written under the old key */
    delivery_init(app);
    settings_refresh_name(app);
    games_open_arena(app);
    roster_update_self(app);
    network_look_for_players(app);
    g_autoptr(Address) twin = g_steal_pointer(&network->twin_address);
    if (twin)
        contacts_add_remembered(mesh_contacts(app->old->mesh), &old, twin);

    events_tell(app, EVENT_WARNING,
                _("Another copy of Parlour has the same key, as happens when a computer is cloned. "
                  "This one has made a new key, and keeps its history."));
    app_announce_ready(app);
    clones_on_settled(app);
    return G_SOURCE_REMOVE;
}

void clones_give_up_key(Address *twin, gpointer data)
{
    App *app = data;
    if (twin)
        g_set_object(&app->old->network.twin_address, twin);
    if (!app->old->network.rekey_timer)
        app->old->network.rekey_timer = g_timeout_add_full(G_PRIORITY_HIGH, 0, on_rekey, app, NULL);
}
