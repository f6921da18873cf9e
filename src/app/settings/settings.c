/* This player's settings, as the profile and the machine's policy give them. */
#include "src/app/app-private.h"
#include "src/app/switching/switching.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/made-up-name.h"
#include "src/profile/profiles.h"

#include <glib/gi18n.h>

gboolean settings_is_locked(Settings *app, Setting setting)
{
    return app->old->policy.locked[setting];
}

gboolean settings_check_unlocked(App *app, Setting setting, GError **error)
{
    static const char *const refusals[] = {
        [SETTING_NAME] = N_("The name is locked by whoever runs this computer."),
        [SETTING_ROOM] = N_("The room is locked by whoever runs this computer."),
        [SETTING_CHAT] = N_("The chat setting is locked by whoever runs this computer."),
        [SETTING_SOUND] = N_("The sound setting is locked by whoever runs this computer."),
        [SETTING_SUBNETS] = N_("The subnets are locked by whoever runs this computer."),
    };
    return !settings_is_locked(app, setting) || fail(error, "%s", _(refusals[setting]));
}

char *settings_get_own(App *app, Setting setting)
{
    if (settings_is_locked(app, setting))
        return NULL;
    return profile_get(app->old->profile, "player", setting_word(setting));
}

gboolean settings_set(App *app, Setting setting, const char *value, GError **error)
{
    if (!settings_check_unlocked(app, setting, error))
        return FALSE;
    profile_set(app->old->profile, "player", setting_word(setting), value);
    events_changed(app);
    return TRUE;
}

static int get_choice(App *app, Setting setting, int usual)
{
    g_autofree char *own = settings_get_own(app, setting);
    int choice = setting_choice(setting, own ? own : app->old->policy.values[setting]);
    return choice < 0 ? usual : choice;
}

/* The account's name comes in only through a lab's pattern. */
static char *shown_name(App *app)
{
    g_autofree char *own = settings_get_own(app, SETTING_NAME);
    const char *pattern = app->old->policy.values[SETTING_NAME];
    if (own)
        return text_force_name(own);
    return pattern ? policy_expand_name(pattern) : made_up_name(&app->old->self.key);
}

void settings_refresh_name(App *app)
{
    g_autofree char *name = roster_wants_name(app) ? made_up_name(&app->old->self.key) : NULL;
    if (name)
        roster_rename(app, &app->old->self, name);
}

/* Where the name is locked, `wanted` still tells this player from the login's others. */
void settings_choose_name(App *app, const char *wanted)
{
    g_autoptr(GError) error = NULL;
    if (wanted)
        profile_set(app->old->profile, "player", setting_word(SETTING_NAME), wanted);
    if (wanted && app->old->profile->picked == PICKED_BY_OPTION &&
        !settings_check_unlocked(app, SETTING_NAME, &error))
        events_tell(app, EVENT_ERROR, "%s", error->message);

    g_autofree char *name = app->old->self.bot && !wanted && !settings_is_locked(app, SETTING_NAME)
                                ? g_strdup_printf(_("Computer %d"), app->old->self.bot)
                                : shown_name(app);
    roster_rename(app, &app->old->self, name);
}

gboolean roster_wants_name(Roster *app)
{
    g_autofree char *own = settings_get_own(app, SETTING_NAME);
    return !own && !app->old->self.bot && !app->old->policy.values[SETTING_NAME] &&
           !settings_is_locked(app, SETTING_NAME);
}

gboolean roster_set_name(Roster *app, const char *name, GError **error)
{
    g_autofree char *clean = text_to_name(name, error);
    if (!clean || !settings_check_unlocked(app, SETTING_NAME, error))
        return FALSE;
    gboolean could_clash = !switching_is_visitor(app) && !g_str_equal(clean, app->old->self.name);
    if ((could_clash && !profiles_check_name(app->old->profile->id, clean, error)) ||
        !network_may_send(app, 1, error) || !settings_set(app, SETTING_NAME, clean, error))
        return FALSE;
    app->old->profile->picked = MAX(app->old->profile->picked, PICKED_BY_USER);
    roster_rename(app, &app->old->self, clean);
    roster_update_self(app);
    return TRUE;
}

gboolean roster_do_not_disturb(Roster *app)
{
    return app->old->do_not_disturb;
}

gboolean roster_set_do_not_disturb(Roster *app, gboolean on, GError **error)
{
    if (!network_may_send(app, 1, error))
        return FALSE;
    app->old->do_not_disturb = on;
    if (on)
        challenges_refuse_all(app, "dnd");
    roster_update_self(app);
    return TRUE;
}

gboolean settings_sound(Settings *app)
{
    return get_choice(app, SETTING_SOUND, TRUE);
}

gboolean settings_set_sound(Settings *app, gboolean on, GError **error)
{
    return settings_set(app, SETTING_SOUND, setting_choice_word(SETTING_SOUND, on != FALSE), error);
}

ChatMode chat_mode(Chat *app)
{
    return get_choice(app, SETTING_CHAT, CHAT_ALL);
}

gboolean chat_set_mode(Chat *app, ChatMode mode, GError **error)
{
    return settings_set(app, SETTING_CHAT, setting_choice_word(SETTING_CHAT, mode), error);
}

char *settings_recall(Settings *app, const char *key)
{
    return profile_get(app->old->profile, "view", key);
}

void settings_remember(Settings *app, const char *key, const char *value)
{
    profile_set(app->old->profile, "view", key, value);
}
