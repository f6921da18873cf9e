#include "src/lobby/switching.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/profile-folder.h"
#include "src/lobby/profiles.h"
#include "src/store/contents.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

#define HANDOVER_KEY "parlour-handover"

struct Handover {
    char *id, *name; /* the next player */
    char *room;      /* the last player's own */
    char *to_remove;
    ProfileBackup *to_load;
};

static void handover_free(gpointer data)
{
    Handover *handover = data;
    g_free(handover->id);
    g_free(handover->name);
    g_free(handover->room);
    g_free(handover->to_remove);
    g_clear_pointer(&handover->to_load, profile_backup_free);
    g_free(handover);
}

gboolean lobby_is_visitor(Lobby *lobby)
{
    return profile_is_visitor(lobby->profile);
}

const char *lobby_profile_id(Lobby *lobby)
{
    return lobby->profile->id;
}

gboolean lobby_name_is_in_doubt(Lobby *lobby, const char *name)
{
    g_autofree char *clean = text_to_name(name, NULL);
    if (!clean || lobby_is_locked(lobby, SETTING_NAME) ||
        g_ascii_strcasecmp(clean, lobby->self.name) == 0)
        return FALSE;
    g_autofree char *own = settings_get_own(lobby, SETTING_NAME);
    StoreContents past = store_contents(lobby->profile->store);
    return (own && lobby->profile->picked == PICKED_BY_GUESS) || past.games || past.conversations ||
           past.tournaments || !profiles_check_name(lobby->profile->id, clean, NULL);
}

static gboolean check_may_leave(Lobby *lobby, GError **error)
{
    if (lobby->self.bot)
        return fail(error, _("A bot cannot change who is playing."));
    return games_check_free(lobby, error);
}

static gboolean hand_over(Lobby *lobby, Handover handover)
{
    handover.room = settings_get_own(lobby, SETTING_ROOM);
    g_object_set_data_full(G_OBJECT(lobby), HANDOVER_KEY, g_memdup2(&handover, sizeof handover),
                           handover_free);
    lobby_tell(lobby, EVENT_QUIT, _("Changing player…"));
    return TRUE;
}

gboolean lobby_switch_player(Lobby *lobby, const char *id, const char *name, GError **error)
{
    g_autofree char *clean = name ? text_to_name(name, error) : NULL;
    if ((name && !clean) || !check_may_leave(lobby, error) || !lobby_check_saved(lobby, error))
        return FALSE;
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *known = clean ? profiles_find(list, clean) : NULL;
    if (!id && known && profile_info_is_called(known, clean))
        id = known->id;

    if (id && g_strcmp0(id, lobby->profile->id) == 0)
        return fail(error, _("%s is playing already."), lobby->self.name);
    if (id && folder_is_in_use(id))
        return profiles_refuse_busy(id, error);
    return hand_over(lobby, (Handover){g_strdup(id), g_steal_pointer(&clean)});
}

gboolean lobby_remove_player(Lobby *lobby, const char *id, GError **error)
{
    if (g_strcmp0(id, lobby->profile->id) != 0)
        return profiles_remove(id, error);
    return check_may_leave(lobby, error) && hand_over(lobby, (Handover){.to_remove = g_strdup(id)});
}

gboolean lobby_save_backup(Lobby *lobby, const char *path, GError **error)
{
    return profile_save(lobby->profile, path, error);
}

gboolean lobby_load_backup(Lobby *lobby, ProfileBackup *backup, GError **error)
{
    g_autoptr(ProfileBackup) own = backup;
    if (!check_may_leave(lobby, error))
        return FALSE;
    if (backup->target && g_strcmp0(backup->target, lobby->profile->id) == 0)
        return hand_over(lobby,
                         (Handover){g_strdup(backup->target), .to_load = g_steal_pointer(&own)});
    return lobby_check_saved(lobby, error) && profile_backup_load(backup, error) &&
           hand_over(lobby, (Handover){g_strdup(backup->target)});
}

GPtrArray *lobby_correspondents(Lobby *lobby)
{
    g_autoptr(GArray) keys = store_conversation_keys(lobby->profile->store);
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    for (guint i = 0; i < keys->len; i++) {
        Player *player = g_new0(Player, 1);
        player->key = g_array_index(keys, Key, i);
        g_autoptr(KnownPlayer) known = store_find_player(lobby->profile->store, &player->key);
        player_set_name(player, known ? known->name : "?");
        player_set_label(player, 0);
        for (guint j = 0; j < i; j++) {
            if (g_str_equal(((Player *)players->pdata[j])->skeleton, player->skeleton)) {
                player_set_label(players->pdata[j], LABEL_DIGITS);
                player_set_label(player, LABEL_DIGITS);
            }
        }
        g_ptr_array_add(players, player);
    }
    return players;
}

Handover *lobby_take_handover(Lobby *lobby)
{
    return g_object_steal_data(G_OBJECT(lobby), HANDOVER_KEY);
}

gboolean handover_finish(Handover *handover, LobbyOptions *options, GError **error)
{
    lobby_options_choose(options, handover->id, handover->name);
    g_free(options->first_room);
    options->first_room = g_steal_pointer(&handover->room);
    gboolean done = (!handover->to_remove || profiles_remove(handover->to_remove, error)) &&
                    (!handover->to_load || profile_backup_load(handover->to_load, error));
    handover_free(handover);
    return done;
}
