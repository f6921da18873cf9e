/* This player's settings, as the profile and the machine's policy give them. */
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/made-up-name.h"
#include "src/lobby/profiles.h"
#include "src/lobby/switching.h"

#include <glib/gi18n.h>

gboolean lobby_is_locked(Lobby *lobby, Setting setting)
{
    return lobby->policy.locked[setting];
}

gboolean settings_check_unlocked(Lobby *lobby, Setting setting, GError **error)
{
    static const char *const refusals[] = {
        [SETTING_NAME] = N_("The name is locked by whoever runs this computer."),
        [SETTING_ROOM] = N_("The room is locked by whoever runs this computer."),
        [SETTING_CHAT] = N_("The chat setting is locked by whoever runs this computer."),
        [SETTING_SOUND] = N_("The sound setting is locked by whoever runs this computer."),
        [SETTING_SUBNETS] = N_("The subnets are locked by whoever runs this computer."),
    };
    return !lobby_is_locked(lobby, setting) || fail(error, "%s", _(refusals[setting]));
}

char *settings_get_own(Lobby *lobby, Setting setting)
{
    if (lobby_is_locked(lobby, setting))
        return NULL;
    return profile_get(lobby->profile, "player", setting_word(setting));
}

gboolean settings_set(Lobby *lobby, Setting setting, const char *value, GError **error)
{
    if (!settings_check_unlocked(lobby, setting, error))
        return FALSE;
    profile_set(lobby->profile, "player", setting_word(setting), value);
    lobby_changed(lobby);
    return TRUE;
}

static int get_choice(Lobby *lobby, Setting setting, int usual)
{
    g_autofree char *own = settings_get_own(lobby, setting);
    int choice = setting_choice(setting, own ? own : lobby->policy.values[setting]);
    return choice < 0 ? usual : choice;
}

/* The account's name comes in only through a lab's pattern. */
static char *shown_name(Lobby *lobby)
{
    g_autofree char *own = settings_get_own(lobby, SETTING_NAME);
    const char *pattern = lobby->policy.values[SETTING_NAME];
    if (own)
        return text_force_name(own);
    return pattern ? policy_expand_name(pattern) : made_up_name(&lobby->self.key);
}

void settings_refresh_name(Lobby *lobby)
{
    g_autofree char *name = lobby_wants_name(lobby) ? made_up_name(&lobby->self.key) : NULL;
    if (name)
        roster_rename(lobby, &lobby->self, name);
}

/* Where the name is locked, `wanted` still tells this player from the login's others. */
void settings_choose_name(Lobby *lobby, const char *wanted)
{
    g_autoptr(GError) error = NULL;
    if (wanted)
        profile_set(lobby->profile, "player", setting_word(SETTING_NAME), wanted);
    if (wanted && lobby->profile->picked == PICKED_BY_OPTION &&
        !settings_check_unlocked(lobby, SETTING_NAME, &error))
        lobby_tell(lobby, EVENT_ERROR, "%s", error->message);

    g_autofree char *name = lobby->self.bot && !wanted && !lobby_is_locked(lobby, SETTING_NAME)
                                ? g_strdup_printf(_("Computer %d"), lobby->self.bot)
                                : shown_name(lobby);
    roster_rename(lobby, &lobby->self, name);
}

gboolean lobby_wants_name(Lobby *lobby)
{
    g_autofree char *own = settings_get_own(lobby, SETTING_NAME);
    return !own && !lobby->self.bot && !lobby->policy.values[SETTING_NAME] &&
           !lobby_is_locked(lobby, SETTING_NAME);
}

gboolean lobby_set_name(Lobby *lobby, const char *name, GError **error)
{
    g_autofree char *clean = text_to_name(name, error);
    if (!clean || !settings_check_unlocked(lobby, SETTING_NAME, error))
        return FALSE;
    gboolean could_clash = !lobby_is_visitor(lobby) && !g_str_equal(clean, lobby->self.name);
    if ((could_clash && !profiles_check_name(lobby->profile->id, clean, error)) ||
        !lobby_may_send(lobby, 1, error) || !settings_set(lobby, SETTING_NAME, clean, error))
        return FALSE;
    lobby->profile->picked = MAX(lobby->profile->picked, PICKED_BY_USER);
    roster_rename(lobby, &lobby->self, clean);
    roster_update_self(lobby);
    return TRUE;
}

gboolean lobby_do_not_disturb(Lobby *lobby)
{
    return lobby->do_not_disturb;
}

gboolean lobby_set_do_not_disturb(Lobby *lobby, gboolean on, GError **error)
{
    if (!lobby_may_send(lobby, 1, error))
        return FALSE;
    lobby->do_not_disturb = on;
    if (on)
        challenges_refuse_all(lobby, "dnd");
    roster_update_self(lobby);
    return TRUE;
}

gboolean lobby_sound(Lobby *lobby)
{
    return get_choice(lobby, SETTING_SOUND, TRUE);
}

gboolean lobby_set_sound(Lobby *lobby, gboolean on, GError **error)
{
    return settings_set(lobby, SETTING_SOUND, setting_choice_word(SETTING_SOUND, on != FALSE),
                        error);
}

ChatMode lobby_chat_mode(Lobby *lobby)
{
    return get_choice(lobby, SETTING_CHAT, CHAT_ALL);
}

gboolean lobby_set_chat_mode(Lobby *lobby, ChatMode mode, GError **error)
{
    return settings_set(lobby, SETTING_CHAT, setting_choice_word(SETTING_CHAT, mode), error);
}

char *lobby_recall(Lobby *lobby, const char *key)
{
    return profile_get(lobby->profile, "view", key);
}

void lobby_remember(Lobby *lobby, const char *key, const char *value)
{
    profile_set(lobby->profile, "view", key, value);
}
