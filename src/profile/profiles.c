#include "src/profile/profiles.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/link/identity.h"
#include "src/profile/made-up-name.h"
#include "src/profile/policy.h"
#include "src/profile/profile-folder.h"

#include <glib/gi18n.h>

static char *player_setting(const ProfileInfo *info, const char *key)
{
    return g_key_file_get_string(info->settings, "player", key, NULL);
}

static void read_key(ProfileInfo *info)
{
    g_autofree char *path = folder_path(info->id, KEY_FILE);
    Identity identity;
    info->has_key = g_file_test(path, G_FILE_TEST_EXISTS);
    if (identity_load(&identity, path, NULL))
        info->key = identity.signer.key;
    identity_wipe(&identity);
}

static char *name_unless_chosen(const ProfileInfo *info)
{
    if (info->bot)
        return g_strdup_printf(_("Computer %d"), info->bot);
    g_auto(Policy) policy = {0};
    if (policy_load(&policy, NULL) && policy.values[SETTING_NAME])
        return policy_expand_name(policy.values[SETTING_NAME]);
    return made_up_name(&info->key);
}

ProfileInfo *profile_info_read(const char *id)
{
    ProfileInfo *info = g_new0(ProfileInfo, 1);
    info->id = g_strdup(id);
    info->in_use = folder_is_in_use(id);
    info->last_used = folder_last_used(id);
    info->settings = folder_read_settings(id, &info->settings_error);
    if (folder_file_is_missing(info->settings_error))
        g_clear_error(&info->settings_error);
    info->bot = g_key_file_get_integer(info->settings, "player", "bot", NULL);
    read_key(info);

    g_autofree char *own = player_setting(info, "name");
    info->named = own != NULL;
    info->name = own ? text_force_name(own) : name_unless_chosen(info);
    return info;
}

void profile_info_free(ProfileInfo *info)
{
    g_free(info->id);
    g_free(info->name);
    g_key_file_unref(info->settings);
    g_clear_error(&info->settings_error);
    g_free(info);
}

gboolean profile_info_is_vacant(const ProfileInfo *info)
{
    return !info->has_key && !info->named && !info->settings_error;
}

static char *fold(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

gboolean profile_info_is_called(const ProfileInfo *info, const char *name)
{
    g_autofree char *own = fold(info->name), *other = fold(name);
    return !profile_info_is_vacant(info) && g_str_equal(own, other);
}

GPtrArray *profiles_list(void)
{
    g_autoptr(GPtrArray) ids = folder_ids();
    GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)profile_info_free);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(list, profile_info_read(ids->pdata[i]));
    return list;
}

const ProfileInfo *profiles_find(const GPtrArray *list, const char *text)
{
    g_autofree char *name = text_clean(text);
    const ProfileInfo *found = NULL;
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (profile_info_is_called(info, name) && (!found || (found->in_use && !info->in_use)))
            found = info;
    }
    for (guint i = 0; i < list->len && !found; i++)
        if (g_str_equal(((const ProfileInfo *)list->pdata[i])->id, text))
            found = list->pdata[i];
    return found;
}

static const ProfileInfo *first_person(const GPtrArray *list)
{
    for (guint i = 0; i < list->len; i++)
        if (!((const ProfileInfo *)list->pdata[i])->bot)
            return list->pdata[i];
    return NULL;
}

char *profiles_resolve(const char *text)
{
    if (text && folder_exists(text))
        return g_strdup(text);
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *info = text ? profiles_find(list, text) : first_person(list);
    if (!info && !text && list->len > 0)
        info = list->pdata[0];
    if (info)
        return g_strdup(info->id);
    return text ? g_strdup(text) : folder_numbered(1);
}

static gboolean is_vacant(const char *id)
{
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    return profile_info_is_vacant(info);
}

/* Once the first player has been removed, the next in line stays first. */
char *profiles_take_new(int *lock)
{
    g_autoptr(GPtrArray) ids = folder_ids();
    for (int number = 1;; number++) {
        g_autofree char *id = folder_numbered(number);
        if ((number == 1 && ids->len > 0 && !folder_exists(id)) || !is_vacant(id))
            continue;
        *lock = folder_lock(id);
        if (*lock != IN_USE && is_vacant(id))
            return g_steal_pointer(&id);
        folder_unlock(*lock);
    }
}

/* A nameless second profile is only what a second copy left behind. */
static gboolean is_another_person(const GPtrArray *list, const ProfileInfo *info)
{
    return info->named && !info->bot && info != first_person(list);
}

gboolean profiles_should_ask(const AppOptions *options)
{
    if (app_options_name_player(options))
        return FALSE;
    g_autoptr(GPtrArray) list = profiles_list();
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (is_another_person(list, info) && !info->in_use)
            return TRUE;
    }
    return FALSE;
}

static const ProfileInfo *usual_player(const GPtrArray *list)
{
    const ProfileInfo *usual = first_person(list);
    for (guint i = 0; usual && i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (is_another_person(list, info) && info->last_used > usual->last_used)
            usual = info;
    }
    return usual;
}

void profiles_share_room(AppOptions *options)
{
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *usual = usual_player(list);
    if (usual && !options->first_room)
        options->first_room = player_setting(usual, "room");
}

void profiles_stay_in_room(AppOptions *options)
{
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *usual = usual_player(list);
    if (!usual)
        return;
    g_autoptr(ProfileInfo) chosen = options->profile ? profile_info_read(options->profile) : NULL;
    profiles_share_room(options);
    if (!options->room_file)
        options->room_file = player_setting(chosen ? chosen : usual, "room-file");
    if (!options->chosen)
        options->visitor = usual->in_use || first_person(list)->in_use;
}

gboolean profiles_check_name(const char *id, const char *name, GError **error)
{
    g_autoptr(GPtrArray) list = profiles_list();
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (g_strcmp0(info->id, id) != 0 && !info->in_use && profile_info_is_called(info, name))
            return fail(error, _("Another player on this computer is called %s."), info->name);
    }
    return TRUE;
}

gboolean profiles_refuse_busy(const char *id, GError **error)
{
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    return fail(error, _("The profile of %s is in use by another copy of Parlour."), info->name);
}

static gboolean lock_existing(const char *id, int *lock, GError **error)
{
    if (!folder_exists(id))
        return fail(error, _("There is no profile called “%s”."), id);
    *lock = folder_lock(id);
    return *lock != IN_USE || profiles_refuse_busy(id, error);
}

static gboolean write_name(const char *id, const char *name, GError **error)
{
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    if (info->settings_error)
        return fail(error, "%s", info->settings_error->message);
    g_key_file_set_string(info->settings, "player", "name", name);
    return folder_write_settings(id, info->settings, error);
}

gboolean profiles_rename(const char *id, const char *name, GError **error)
{
    g_autofree char *clean = text_to_name(name, error);
    int lock = NO_LOCK;
    gboolean done = clean && profiles_check_name(id, clean, error) &&
                    lock_existing(id, &lock, error) && write_name(id, clean, error);
    folder_unlock(lock);
    return done;
}

gboolean profiles_remove(const char *id, GError **error)
{
    int lock = NO_LOCK;
    gboolean done = lock_existing(id, &lock, error) && folder_erase(id, error);
    folder_unlock(lock);
    return done;
}
