#include "src/profile/settings.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/profile/policy.h"
#include "src/profile/profile-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct Settings {
    Policy policy;
    Profile *profile;
    char *guests_root;
    void (*changed)(gpointer data);
    gpointer data;
};

Settings *settings_new(const AppOptions *options, const SettingsHandlers *handlers, gpointer data,
                       GError **error)
{
    Settings *settings = g_new(Settings, 1);
    *settings = (Settings){.changed = handlers->changed, .data = data};
    settings->guests_root = g_strdup(options->guests_root);
    if (policy_load(&settings->policy, error))
        settings->profile = profile_open(options, handlers->trouble, data, error);
    if (!settings->profile)
        g_clear_pointer(&settings, settings_free);
    return settings;
}

void settings_free(Settings *settings)
{
    g_clear_pointer(&settings->profile, profile_close);
    policy_clear(&settings->policy);
    g_free(settings->guests_root);
    g_free(settings);
}

Profile *settings_profile(Settings *settings)
{
    return settings->profile;
}

void settings_changed(Settings *settings)
{
    settings->changed(settings->data);
}

Store *settings_store(Settings *settings)
{
    return settings->profile->store;
}

gboolean settings_is_guest(Settings *settings)
{
    return settings->guests_root != NULL;
}

const char *settings_guests_root(Settings *settings)
{
    return settings->guests_root;
}

gboolean settings_check_space(Settings *settings, GError **error)
{
    if (!settings_is_guest(settings) || profile_is_visitor(settings->profile))
        return TRUE;
    g_autofree char *path = folder_path(settings->profile->id, DATABASE_FILE);
    GStatBuf status;
    return g_stat(path, &status) != 0 || status.st_size <= MAX_GUEST_DATABASE ||
           fail(error, _("Your space on the host’s computer is full. Download the games that you "
                         "want to keep, choose “Leave and forget me”, and join again."));
}

const Signer *settings_signer(Settings *settings)
{
    return &settings->profile->identity.signer;
}

gboolean settings_is_locked(Settings *settings, Setting setting)
{
    return settings->policy.locked[setting];
}

gboolean settings_check_unlocked(Settings *settings, Setting setting, GError **error)
{
    return !settings_is_locked(settings, setting) ||
           fail(error, "%s", _(setting_row(setting)->locked));
}

void settings_note_name(Settings *settings, const char *name)
{
    profile_set(settings->profile, "player", setting_row(SETTING_NAME)->word, name);
}

char *settings_own_text(Settings *settings, Setting setting)
{
    if (settings_is_locked(settings, setting))
        return NULL;
    return profile_get(settings->profile, "player", setting_row(setting)->word);
}

const char *settings_lab_text(Settings *settings, Setting setting)
{
    return settings->policy.values[setting];
}

char *settings_text(Settings *settings, Setting setting)
{
    char *own = settings_own_text(settings, setting);
    return own ? own : g_strdup(settings_lab_text(settings, setting));
}

gboolean settings_set(Settings *settings, Setting setting, const char *value, GError **error)
{
    g_autofree char *clean = setting_clean(setting, value, error);
    if (!clean || !settings_check_unlocked(settings, setting, error))
        return FALSE;
    profile_set(settings->profile, "player", setting_row(setting)->word, clean);
    settings_changed(settings);
    return TRUE;
}

int settings_choice(Settings *settings, Setting setting)
{
    g_autofree char *text = settings_text(settings, setting);
    int choice = setting_choice(setting, text);
    return choice < 0 ? setting_row(setting)->usual : choice;
}

gboolean settings_set_choice(Settings *settings, Setting setting, int choice, GError **error)
{
    return settings_set(settings, setting, setting_row(setting)->choices[choice], error);
}

gboolean settings_sound(Settings *settings)
{
    return settings_choice(settings, SETTING_SOUND);
}

gboolean settings_set_sound(Settings *settings, gboolean on, GError **error)
{
    return settings_set_choice(settings, SETTING_SOUND, on != FALSE, error);
}

gboolean settings_dots(Settings *settings)
{
    g_autofree char *dots = settings_recall(settings, "dots");
    return g_strcmp0(dots, "off") != 0;
}

void settings_set_dots(Settings *settings, gboolean on)
{
    settings_remember(settings, "dots", on ? "on" : "off");
    settings_changed(settings);
}

char *settings_recall(Settings *settings, const char *key)
{
    return profile_get(settings->profile, "view", key);
}

void settings_remember(Settings *settings, const char *key, const char *value)
{
    profile_set(settings->profile, "view", key, value);
}
