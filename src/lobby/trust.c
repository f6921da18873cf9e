/* What we remember of each key: its name, and whether it is verified, muted or blocked. */
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/lobby-private.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

static KnownPlayer as_known(const Player *player, gboolean blocked)
{
    return (KnownPlayer){player->key,      player->name,  player->address,
                         player->verified, player->muted, blocked};
}

static void save(Lobby *lobby, const Player *player, gboolean blocked)
{
    KnownPlayer known = as_known(player, blocked);
    store_save_player(lobby->profile->store, &known);
    lobby_changed(lobby);
}

static void add_blocked(Lobby *lobby, const KnownPlayer *known)
{
    Player *player = g_new0(Player, 1);
    player->key = known->key;
    player->verified = known->verified;
    player->muted = known->muted;
    player_set_name(player, known->name);
    player_set_label(player, LABEL_DIGITS);
    g_ptr_array_add(lobby->blocked, player);
}

void trust_init(Lobby *lobby)
{
    lobby->blocked = g_ptr_array_new_with_free_func(player_free);
    g_autoptr(GPtrArray) blocked = store_blocked_players(lobby->profile->store);
    for (guint i = 0; i < blocked->len; i++)
        add_blocked(lobby, blocked->pdata[i]);
}

static Player *find_blocked(Lobby *lobby, const Key *key)
{
    for (guint i = 0; i < lobby->blocked->len; i++) {
        Player *player = lobby->blocked->pdata[i];
        if (key_equal(&player->key, key))
            return player;
    }
    return NULL;
}

gboolean trust_admits(Lobby *lobby, const Key *key)
{
    return !find_blocked(lobby, key);
}

static void mark_new_key(Lobby *lobby, Player *player)
{
    player->new_key = !player->verified &&
                      store_name_has_other_key(lobby->profile->store, player->name, &player->key);
}

gboolean trust_recognise(Lobby *lobby, Player *player)
{
    g_autoptr(KnownPlayer) known = store_find_player(lobby->profile->store, &player->key);
    g_autofree char *known_skeleton = known ? text_skeleton(known->name) : NULL;
    player->verified |= known && known->verified;
    player->muted |= known && known->muted;
    KnownPlayer now = as_known(player, FALSE);
    store_note_player(lobby->profile->store, &now);
    mark_new_key(lobby, player);
    return player->new_key && g_strcmp0(known_skeleton, player->skeleton) != 0;
}

void trust_warn(Lobby *lobby, const Player *player)
{
    lobby_emit(lobby, (Event){EVENT_WARNING, .player = player},
               _("%s has a different key from the player you knew by that name. It may be a new "
                 "computer, a namesake or an impostor: compare fingerprints to be sure."),
               player->label);
}

gboolean lobby_set_verified(Lobby *lobby, const Key *key, gboolean on, GError **error)
{
    Player *player = roster_require(lobby, key, error);
    if (!player)
        return FALSE;
    player->verified = on;
    save(lobby, player, FALSE);
    mark_new_key(lobby, player);
    return TRUE;
}

gboolean lobby_set_muted(Lobby *lobby, const Key *key, gboolean on, GError **error)
{
    Player *player = roster_require(lobby, key, error);
    if (!player)
        return FALSE;
    player->muted = on;
    save(lobby, player, FALSE);
    return TRUE;
}

gboolean lobby_block(Lobby *lobby, const Key *key, GError **error)
{
    const Player *player = roster_require(lobby, key, error);
    if (!player)
        return FALSE;
    /* Otherwise one could shut an opponent out, and then claim that they had left. */
    const Session *live = arena_live(lobby->arena);
    if (live && key_equal(session_opponent(live), key))
        return fail(error, _("Finish or resign your game with %s first. You can mute them now."),
                    player->label);

    KnownPlayer known = as_known(player, TRUE);
    if (!find_blocked(lobby, key))
        add_blocked(lobby, &known);
    save(lobby, player, TRUE);
    mesh_reject(lobby->mesh, key);
    return TRUE;
}

gboolean lobby_unblock(Lobby *lobby, const Key *key, GError **error)
{
    Player *player = find_blocked(lobby, key);
    if (!player)
        return fail(error, _("That player is not blocked."));
    save(lobby, player, FALSE);
    g_ptr_array_remove(lobby->blocked, player);
    contacts_retry(mesh_contacts(lobby->mesh));
    return TRUE;
}

const GPtrArray *lobby_blocked(Lobby *lobby)
{
    return lobby->blocked;
}
