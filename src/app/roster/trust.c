/* What we remember of each key: its name, and whether it is verified, muted or blocked. */
#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

static KnownPlayer as_known(const Player *player, gboolean blocked)
{
    return (KnownPlayer){player->key,      player->name,  player->address,
                         player->verified, player->muted, blocked};
}

static void save(App *app, const Player *player, gboolean blocked)
{
    KnownPlayer known = as_known(player, blocked);
    store_save_player(app->old->profile->store, &known);
    events_changed(app);
}

static void add_blocked(App *app, const KnownPlayer *known)
{
    Player *player = g_new0(Player, 1);
    player->key = known->key;
    player->verified = known->verified;
    player->muted = known->muted;
    player_set_name(player, known->name);
    player_set_label(player, LABEL_DIGITS);
    g_ptr_array_add(app->old->blocked, player);
}

void trust_init(App *app)
{
    app->old->blocked = g_ptr_array_new_with_free_func(player_free);
    g_autoptr(GPtrArray) blocked = store_blocked_players(app->old->profile->store);
    for (guint i = 0; i < blocked->len; i++)
        add_blocked(app, blocked->pdata[i]);
}

static Player *find_blocked(App *app, const Key *key)
{
    for (guint i = 0; i < app->old->blocked->len; i++) {
        Player *player = app->old->blocked->pdata[i];
        if (key_equal(&player->key, key))
            return player;
    }
    return NULL;
}

gboolean trust_admits(App *app, const Key *key)
{
    return !find_blocked(app, key);
}

static void mark_new_key(App *app, Player *player)
{
    player->new_key = !player->verified && store_name_has_other_key(app->old->profile->store,
                                                                    player->name, &player->key);
}

gboolean trust_recognise(App *app, Player *player)
{
    g_autoptr(KnownPlayer) known = store_find_player(app->old->profile->store, &player->key);
    g_autofree char *known_skeleton = known ? text_skeleton(known->name) : NULL;
    player->verified |= known && known->verified;
    player->muted |= known && known->muted;
    KnownPlayer now = as_known(player, FALSE);
    store_note_player(app->old->profile->store, &now);
    mark_new_key(app, player);
    return player->new_key && g_strcmp0(known_skeleton, player->skeleton) != 0;
}

void trust_warn(App *app, const Player *player)
{
    events_emit(app, (Event){EVENT_WARNING, .player = player},
                _("%s has a different key from the player you knew by that name. It may be a new "
                  "computer, a namesake or an impostor: compare fingerprints to be sure."),
                player->label);
}

gboolean roster_set_verified(Roster *app, const Key *key, gboolean on, GError **error)
{
    Player *player = roster_require(app, key, error);
    if (!player)
        return FALSE;
    player->verified = on;
    save(app, player, FALSE);
    mark_new_key(app, player);
    return TRUE;
}

gboolean roster_set_muted(Roster *app, const Key *key, gboolean on, GError **error)
{
    Player *player = roster_require(app, key, error);
    if (!player)
        return FALSE;
    player->muted = on;
    save(app, player, FALSE);
    return TRUE;
}

gboolean roster_block(Roster *app, const Key *key, GError **error)
{
    const Player *player = roster_require(app, key, error);
    if (!player)
        return FALSE;
    /* Otherwise one could shut an opponent out, and then claim that they had left. */
    const Session *live = sessions_live(app->old->sessions);
    if (live && key_equal(session_opponent(live), key))
        return fail(error, _("Finish or resign your game with %s first. You can mute them now."),
                    player->label);

    KnownPlayer known = as_known(player, TRUE);
    if (!find_blocked(app, key))
        add_blocked(app, &known);
    save(app, player, TRUE);
    mesh_reject(app->old->mesh, key);
    return TRUE;
}

gboolean roster_unblock(Roster *app, const Key *key, GError **error)
{
    Player *player = find_blocked(app, key);
    if (!player)
        return fail(error, _("That player is not blocked."));
    save(app, player, FALSE);
    g_ptr_array_remove(app->old->blocked, player);
    contacts_retry(mesh_contacts(app->old->mesh));
    return TRUE;
}

const GPtrArray *roster_blocked(Roster *app)
{
    return app->old->blocked;
}
