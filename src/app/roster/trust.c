/* What we remember of each key: its name, and whether it is verified, muted or blocked. */
#include "src/app/roster/roster-private.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

static KnownPlayer as_known(const Player *player, gboolean blocked)
{
    return (KnownPlayer){player->key,      player->name,  player->address,
                         player->verified, player->muted, blocked};
}

static void save(Roster *roster, const Player *player, gboolean blocked)
{
    KnownPlayer known = as_known(player, blocked);
    store_save_player(settings_store(roster->settings), &known);
    events_changed(roster->events);
}

static void add_blocked(Roster *roster, const KnownPlayer *known)
{
    Player *player = player_new(&known->key, known->name, LABEL_DIGITS);
    player->verified = known->verified;
    player->muted = known->muted;
    g_ptr_array_add(roster->blocked, player);
    network_set_blocked(roster->network, &player->key, TRUE);
}

void trust_load(Roster *roster)
{
    g_autoptr(GPtrArray) blocked = store_blocked_players(settings_store(roster->settings));
    for (guint i = 0; i < blocked->len; i++)
        add_blocked(roster, blocked->pdata[i]);
}

static Player *find_blocked(Roster *roster, const Key *key)
{
    for (guint i = 0; i < roster->blocked->len; i++) {
        Player *player = roster->blocked->pdata[i];
        if (key_equal(&player->key, key))
            return player;
    }
    return NULL;
}

static void mark_new_key(Roster *roster, Player *player)
{
    player->new_key =
        !player->verified &&
        store_name_has_other_key(settings_store(roster->settings), player->name, &player->key);
}

gboolean trust_recognise(Roster *roster, Player *player)
{
    g_autoptr(KnownPlayer) known =
        store_find_player(settings_store(roster->settings), &player->key);
    g_autofree char *known_skeleton = known ? text_skeleton(known->name) : NULL;
    player->verified |= known && known->verified;
    player->muted |= known && known->muted;
    KnownPlayer now = as_known(player, FALSE);
    store_note_player(settings_store(roster->settings), &now);
    mark_new_key(roster, player);
    return player->new_key && g_strcmp0(known_skeleton, player->skeleton) != 0;
}

void trust_warn(Roster *roster, const Player *player)
{
    events_emit(roster->events, (Event){EVENT_WARNING, .player = player},
                _("%s has a different key from the player you knew by that name. It may be a new "
                  "computer, a namesake or an impostor: compare fingerprints to be sure."),
                player->label);
}

const Player *roster_require(Roster *roster, const Key *key, GError **error)
{
    Player *player = roster_find(roster, key);
    return player ? player : fail_null(error, _("That player is not here now."));
}

gboolean roster_set_verified(Roster *roster, const Key *key, gboolean on, GError **error)
{
    if (!roster_require(roster, key, error))
        return FALSE;
    Player *player = roster_find(roster, key);
    player->verified = on;
    save(roster, player, FALSE);
    mark_new_key(roster, player);
    return TRUE;
}

gboolean roster_set_muted(Roster *roster, const Key *key, gboolean on, GError **error)
{
    if (!roster_require(roster, key, error))
        return FALSE;
    Player *player = roster_find(roster, key);
    player->muted = on;
    save(roster, player, FALSE);
    return TRUE;
}

gboolean roster_may_block(Roster *roster, const Key *key, GError **error)
{
    const Player *player = roster_require(roster, key, error);
    if (!player)
        return FALSE;
    /* Otherwise one could shut an opponent out, and then claim that they had left. */
    if (roster->is_playing && key_equal(&roster->self.opponent, key))
        return fail(error, _("Finish or resign your game with %s first. You can mute them now."),
                    player->label);
    return guests_may_block(roster, player, error);
}

gboolean roster_block(Roster *roster, const Key *key, GError **error)
{
    if (!roster_may_block(roster, key, error))
        return FALSE;
    const Player *player = roster_find(roster, key);
    KnownPlayer known = as_known(player, TRUE);
    save(roster, player, TRUE);
    if (!find_blocked(roster, key))
        add_blocked(roster, &known);
    return TRUE;
}

gboolean roster_unblock(Roster *roster, const Key *key, GError **error)
{
    Player *player = find_blocked(roster, key);
    if (!player)
        return fail(error, _("That player is not blocked."));
    save(roster, player, FALSE);
    network_set_blocked(roster->network, key, FALSE);
    g_ptr_array_remove(roster->blocked, player);
    return TRUE;
}

const GPtrArray *roster_blocked(Roster *roster)
{
    return roster->blocked;
}
