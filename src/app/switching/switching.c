#include "src/app/switching/switching.h"

#include "src/app/games/games.h"
#include "src/app/guests/guests.h"
#include "src/app/roster/roster.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/profile-folder.h"
#include "src/profile/profiles.h"
#include "src/store/contents.h"

#include <glib/gi18n.h>

struct Switching {
    Events *events;
    Settings *settings;
    Roster *roster;
    Games *games;
    Guests *guests;
    Handover *handover;
};

struct Handover {
    char *id, *name; /* the next player */
    char *room;      /* the last player's own */
    char *to_remove;
    ProfileBackup *to_load;
};

static void handover_free(Handover *handover)
{
    g_free(handover->id);
    g_free(handover->name);
    g_free(handover->room);
    g_free(handover->to_remove);
    g_clear_pointer(&handover->to_load, profile_backup_free);
    g_free(handover);
}

Switching *switching_new(Events *events, Settings *settings, Roster *roster, Games *games,
                         Guests *guests)
{
    Switching *switching = g_new(Switching, 1);
    *switching = (Switching){events, settings, roster, games, guests};
    return switching;
}

void switching_free(Switching *switching)
{
    g_clear_pointer(&switching->handover, handover_free);
    g_free(switching);
}

gboolean switching_is_visitor(Switching *switching)
{
    return profile_is_visitor(settings_profile(switching->settings));
}

const char *switching_profile_id(Switching *switching)
{
    return settings_profile(switching->settings)->id;
}

gboolean switching_name_is_in_doubt(Switching *switching, const char *name)
{
    g_autofree char *clean = text_to_name(name, NULL);
    if (!clean || settings_is_locked(switching->settings, SETTING_NAME) ||
        g_ascii_strcasecmp(clean, roster_self(switching->roster)->name) == 0)
        return FALSE;
    g_autofree char *own = settings_own_text(switching->settings, SETTING_NAME);
    StoreContents past = store_contents(settings_store(switching->settings));
    return (own && settings_profile(switching->settings)->picked == PICKED_BY_GUESS) ||
           past.games || past.conversations || past.tournaments ||
           !profiles_check_name(settings_profile(switching->settings)->id, clean, NULL);
}

gboolean switching_may_leave(Switching *switching, GError **error)
{
    if (roster_self(switching->roster)->bot)
        return fail(error, _("A bot cannot change who is playing."));
    if (guests_count_present(switching->guests) > 0)
        return fail(error, _("Guests are playing through you. Send them home first."));
    return games_check_free(switching->games, error);
}

static gboolean hand_over(Switching *switching, Handover handover)
{
    handover.room = settings_own_text(switching->settings, SETTING_ROOM);
    g_clear_pointer(&switching->handover, handover_free);
    switching->handover = g_memdup2(&handover, sizeof handover);
    events_tell(switching->events, EVENT_QUIT, _("Changing player…"));
    return TRUE;
}

gboolean switching_switch_player(Switching *switching, const char *id, const char *name,
                                 GError **error)
{
    g_autofree char *clean = name ? text_to_name(name, error) : NULL;
    if ((name && !clean) || !switching_may_leave(switching, error) ||
        !profile_check_saved(settings_profile(switching->settings), error))
        return FALSE;
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *known = clean ? profiles_find(list, clean) : NULL;
    if (!id && known && profile_info_is_called(known, clean))
        id = known->id;

    if (id && g_strcmp0(id, settings_profile(switching->settings)->id) == 0)
        return fail(error, _("%s is playing already."), roster_self(switching->roster)->name);
    if (id && folder_is_in_use(id))
        return profiles_refuse_busy(id, error);
    return hand_over(switching, (Handover){g_strdup(id), g_steal_pointer(&clean)});
}

gboolean switching_remove_player(Switching *switching, const char *id, GError **error)
{
    if (g_strcmp0(id, settings_profile(switching->settings)->id) != 0)
        return profiles_remove(id, error);
    return switching_may_leave(switching, error) &&
           hand_over(switching, (Handover){.to_remove = g_strdup(id)});
}

gboolean switching_save_backup(Switching *switching, const char *path, GError **error)
{
    return profile_save(settings_profile(switching->settings), path, error);
}

gboolean switching_load_backup(Switching *switching, ProfileBackup *backup, GError **error)
{
    g_autoptr(ProfileBackup) own = backup;
    if (!switching_may_leave(switching, error))
        return FALSE;
    if (backup->target && g_strcmp0(backup->target, settings_profile(switching->settings)->id) == 0)
        return hand_over(switching,
                         (Handover){g_strdup(backup->target), .to_load = g_steal_pointer(&own)});
    return profile_check_saved(settings_profile(switching->settings), error) &&
           profile_backup_load(backup, error) &&
           hand_over(switching, (Handover){g_strdup(backup->target)});
}

Handover *switching_take_handover(Switching *switching)
{
    return g_steal_pointer(&switching->handover);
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
