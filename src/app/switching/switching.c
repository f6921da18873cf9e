#include "src/app/switching/switching.h"

#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/profile-folder.h"
#include "src/profile/profiles.h"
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

gboolean switching_is_visitor(Switching *app)
{
    return profile_is_visitor(app->old->profile);
}

const char *switching_profile_id(Switching *app)
{
    return app->old->profile->id;
}

gboolean switching_name_is_in_doubt(Switching *app, const char *name)
{
    g_autofree char *clean = text_to_name(name, NULL);
    if (!clean || settings_is_locked(app, SETTING_NAME) ||
        g_ascii_strcasecmp(clean, app->old->self.name) == 0)
        return FALSE;
    g_autofree char *own = settings_get_own(app, SETTING_NAME);
    StoreContents past = store_contents(app->old->profile->store);
    return (own && app->old->profile->picked == PICKED_BY_GUESS) || past.games ||
           past.conversations || past.tournaments ||
           !profiles_check_name(app->old->profile->id, clean, NULL);
}

static gboolean check_may_leave(App *app, GError **error)
{
    if (app->old->self.bot)
        return fail(error, _("A bot cannot change who is playing."));
    return games_check_free(app, error);
}

static gboolean hand_over(App *app, Handover handover)
{
    handover.room = settings_get_own(app, SETTING_ROOM);
    g_object_set_data_full(G_OBJECT(app), HANDOVER_KEY, g_memdup2(&handover, sizeof handover),
                           handover_free);
    events_tell(app, EVENT_QUIT, _("Changing player…"));
    return TRUE;
}

gboolean switching_switch_player(Switching *app, const char *id, const char *name, GError **error)
{
    g_autofree char *clean = name ? text_to_name(name, error) : NULL;
    if ((name && !clean) || !check_may_leave(app, error) || !app_check_saved(app, error))
        return FALSE;
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *known = clean ? profiles_find(list, clean) : NULL;
    if (!id && known && profile_info_is_called(known, clean))
        id = known->id;

    if (id && g_strcmp0(id, app->old->profile->id) == 0)
        return fail(error, _("%s is playing already."), app->old->self.name);
    if (id && folder_is_in_use(id))
        return profiles_refuse_busy(id, error);
    return hand_over(app, (Handover){g_strdup(id), g_steal_pointer(&clean)});
}

gboolean switching_remove_player(Switching *app, const char *id, GError **error)
{
    if (g_strcmp0(id, app->old->profile->id) != 0)
        return profiles_remove(id, error);
    return check_may_leave(app, error) && hand_over(app, (Handover){.to_remove = g_strdup(id)});
}

gboolean switching_save_backup(Switching *app, const char *path, GError **error)
{
    return profile_save(app->old->profile, path, error);
}

gboolean switching_load_backup(Switching *app, ProfileBackup *backup, GError **error)
{
    g_autoptr(ProfileBackup) own = backup;
    if (!check_may_leave(app, error))
        return FALSE;
    if (backup->target && g_strcmp0(backup->target, app->old->profile->id) == 0)
        return hand_over(app,
                         (Handover){g_strdup(backup->target), .to_load = g_steal_pointer(&own)});
    return app_check_saved(app, error) && profile_backup_load(backup, error) &&
           hand_over(app, (Handover){g_strdup(backup->target)});
}

GPtrArray *chat_correspondents(Chat *app)
{
    g_autoptr(GArray) keys = store_conversation_keys(app->old->profile->store);
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    for (guint i = 0; i < keys->len; i++) {
        Player *player = g_new0(Player, 1);
        player->key = g_array_index(keys, Key, i);
        g_autoptr(KnownPlayer) known = store_find_player(app->old->profile->store, &player->key);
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

Handover *switching_take_handover(Switching *app)
{
    return g_object_steal_data(G_OBJECT(app), HANDOVER_KEY);
}

gboolean handover_finish(Handover *handover, AppOptions *options, GError **error)
{
    app_options_choose(options, handover->id, handover->name);
    g_free(options->first_room);
    options->first_room = g_steal_pointer(&handover->room);
    gboolean done = (!handover->to_remove || profiles_remove(handover->to_remove, error)) &&
                    (!handover->to_load || profile_backup_load(handover->to_load, error));
    handover_free(handover);
    return done;
}
