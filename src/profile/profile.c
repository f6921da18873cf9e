#include "src/profile/profile.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/profile-folder.h"
#include "src/profile/profiles.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/resource.h>

enum { RETRY_SECONDS = 2 };

GPtrArray *profile_databases(const char *name)
{
    GPtrArray *databases = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *wanted = name ? profiles_resolve(name) : NULL;
    g_autoptr(GPtrArray) ids = folder_ids();
    for (guint i = 0; i < ids->len; i++) {
        g_autofree char *path = folder_path(ids->pdata[i], DATABASE_FILE);
        if ((!wanted || g_str_equal(wanted, ids->pdata[i])) &&
            g_file_test(path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(databases, g_steal_pointer(&path));
    }
    return databases;
}

char *profile_database(const char *name, gboolean make_folder)
{
    g_autofree char *id = profiles_resolve(name), *folder = folder_path(id, NULL);
    if (make_folder)
        g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    return folder_path(id, DATABASE_FILE);
}

/* `consequence` is a sentence. */
static void complain(const Profile *profile, const GError *error, const char *consequence)
{
    g_autofree char *message = g_strconcat(
        error->message, g_str_has_suffix(error->message, ".") ? " " : ". ", consequence, NULL);
    profile->trouble(message, profile->data);
}

/* GLib's own message names a temporary file. */
static void complain_of_writing(const Profile *profile, const char *path, const GError *error,
                                const char *consequence)
{
    g_autofree char *shown = g_filename_display_name(path);
    const char *last_colon = g_strrstr(error->message, ": ");
    const char *cause = last_colon ? last_colon + 2 : error->message;
    if (folder_file_is_missing(error))
        cause = _("its folder cannot be made");
    g_autoptr(GError) plain = NULL;
    error_set(&plain, PARLOUR_ERROR_FAILED, _("Cannot write %s: %s"), shown, cause);
    complain(profile, plain, consequence);
}

/* A copy that began with no room even for the folder has no lock, and another may have come. */
static gboolean owns_folder(Profile *profile)
{
    if (profile->lock == NO_LOCK) {
        int lock = folder_lock(profile->id);
        if (lock < 0)
            return FALSE;
        profile->lock = lock;
    }
    g_autofree char *path = folder_path(profile->id, KEY_FILE);
    return !profile->key_waits || !g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Returns whether something still waits. */
static gboolean write_waiting(Profile *profile)
{
    if ((profile->key_waits || profile->settings_wait) && owns_folder(profile)) {
        g_autofree char *path = folder_path(profile->id, KEY_FILE);
        if (profile->key_waits)
            profile->key_waits = !identity_save(&profile->identity, path, NULL);
        if (profile->settings_wait)
            profile->settings_wait = !folder_write_settings(profile->id, profile->settings, NULL);
    }
    return profile->key_waits || profile->settings_wait;
}

static gboolean on_retry(gpointer data)
{
    Profile *profile = data;
    if (write_waiting(profile))
        return G_SOURCE_CONTINUE;
    profile->retry_timer = 0;
    return G_SOURCE_REMOVE;
}

/* Tells of a failed write, and returns whether it will be tried again. GLib has no code of its own
 * for a quota, so anything but a lack of permission is. */
static gboolean handle_failure(Profile *profile, const char *file, const GError *error,
                               const char *otherwise)
{
    gboolean passes = !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ACCES) &&
                      !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_PERM) &&
                      !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ROFS);
    if (g_mkdir_with_parents(profile->folder, PRIVATE_FOLDER) != 0)
        passes = errno == ENOSPC || errno == EDQUOT;
    if (passes && profile->retry_timer)
        return TRUE;
    g_autofree char *path = folder_path(profile->id, file);
    complain_of_writing(profile, path, error,
                        passes ? _("It will be saved once that is mended.") : otherwise);
    if (passes)
        profile->retry_timer = g_timeout_add_seconds(RETRY_SECONDS, on_retry, profile);
    return passes;
}

gboolean profile_check_saved(Profile *profile, GError **error)
{
    write_waiting(profile);
    if (!store_check_saved(profile->store, error))
        return FALSE;
    g_autofree char *shown = profile->key_waits ? g_filename_display_name(profile->folder) : NULL;
    return !shown ||
           fail(error,
                _("Your key could not be saved in %s, so others will not recognise you next time."),
                shown);
}

static void make_identity(Profile *profile, const char *path)
{
    g_autoptr(GError) error = NULL;
    identity_generate(&profile->identity);
    profile->key_waits =
        !identity_save(&profile->identity, path, &error) &&
        handle_failure(profile, KEY_FILE, error,
                       _("You can play, but others will not recognise you next time."));
}

static void open_identity(Profile *profile)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(profile->folder, KEY_FILE, NULL);
    if (identity_load(&profile->identity, path, &error))
        return;
    if (folder_file_is_missing(error)) {
        make_identity(profile, path);
        return;
    }
    identity_generate(&profile->identity);
    complain(profile, error,
             _("You are playing under a temporary key. Restore the file from a backup, or delete "
               "it to get a new key for good."));
}

void profile_renew_identity(Profile *profile)
{
    if (profile_is_visitor(profile)) {
        identity_generate(&profile->identity);
        return;
    }
    g_autofree char *path = g_build_filename(profile->folder, KEY_FILE, NULL);
    g_autofree char *old =
        g_strconcat(path, ".", key_hint(&profile->identity.signer.key).text, NULL);
    g_rename(path, old);
    make_identity(profile, path);
}

static void on_store_trouble(const char *message, gpointer data)
{
    const Profile *profile = data;
    g_autofree char *text = g_strconcat(
        message, " ", _("Play goes on, and games are saved once that is mended."), NULL);
    profile->trouble(text, profile->data);
}

static void open_store(Profile *profile)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(profile->folder, DATABASE_FILE, NULL);
    profile->store = store_open_anyway(path, &error);
    if (error)
        complain(profile, error,
                 store_is_stranded(profile->store)
                     ? _("The file is left as it is. You can play, but nothing will be saved.")
                     : _("Play goes on, and games are saved once that is mended."));
    store_on_trouble(profile->store, on_store_trouble, profile);
}

static void open_settings(Profile *profile)
{
    g_autoptr(GError) error = NULL;
    profile->settings = folder_read_settings(profile->id, &error);
    profile->settings_are_saved = !error || folder_file_is_missing(error);
    if (!profile->settings_are_saved)
        complain(profile, error, _("Changes to settings will not be saved."));
}

static gboolean take(Profile *profile, const char *id)
{
    profile->lock = folder_lock(id);
    if (profile->lock != IN_USE)
        profile->id = g_strdup(id);
    return profile->lock != IN_USE;
}

static gboolean is_wanted(const ProfileInfo *info, const char *name, int bot)
{
    if (name)
        return profile_info_is_called(info, name);
    return info->bot == bot && !(bot && info->named);
}

/* The player who has just been made may be one whose name could not be read. */
static void complain_of_nameless(const Profile *profile, const GPtrArray *list)
{
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (!info->settings_error)
            continue;
        g_autofree char *consequence = g_strdup_printf(
            _("Until it is mended, that player is not found by name and their settings will not be "
              "saved. You are a new player; to be that one, start with --profile %s."),
            info->id);
        complain(profile, info->settings_error, consequence);
    }
}

static void take_player(Profile *profile, const char *wanted, int bot)
{
    g_autofree char *name = wanted ? text_force_name(wanted) : NULL;
    g_autoptr(GPtrArray) list = profiles_list();
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (is_wanted(info, name, bot) && take(profile, info->id))
            return;
    }
    profile->id = profiles_take_new(&profile->lock);
    if (name)
        complain_of_nameless(profile, list);
}

static gboolean open_folder(Profile *profile, const AppOptions *options, GError **error)
{
    g_autofree char *id = options->profile ? profiles_resolve(options->profile) : NULL;
    if (!id)
        take_player(profile, options->name, options->bot);
    else if (!take(profile, id))
        return profiles_refuse_busy(id, error);

    g_autoptr(ProfileInfo) info = profile_info_read(profile->id);
    profile->is_new = profile_info_is_vacant(info);
    profile->folder = folder_path(profile->id, NULL);
    open_identity(profile);
    open_settings(profile);
    open_store(profile);
    return TRUE;
}

static void open_for_visitor(Profile *profile)
{
    /* A crash would write the key and the chat into a core file. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    profile->lock = NO_LOCK;
    profile->is_new = TRUE;
    identity_generate(&profile->identity);
    profile->settings = g_key_file_new();
    profile->store = store_open_in_memory();
}

/* What a later start needs to know of this one. */
static void note_start(Profile *profile, const AppOptions *options)
{
    g_autofree char *level = g_strdup_printf("%d", options->bot);
    if (profile->is_new && options->bot)
        profile_set(profile, "player", "bot", level);
    if (profile->is_new && options->first_room && *options->first_room)
        profile_set(profile, "player", "room", options->first_room);

    g_autofree char *room_file = NULL;
    if (options->room_file && g_file_test(options->room_file, G_FILE_TEST_IS_REGULAR))
        room_file = g_canonicalize_filename(options->room_file, NULL);
    profile_set(profile, "player", "room-file",
                room_file && g_utf8_validate(room_file, -1, NULL) ? room_file : NULL);
}

Profile *profile_open(const AppOptions *options, ProfileTrouble trouble, gpointer data,
                      GError **error)
{
    g_autofree Profile *profile = g_new(Profile, 1);
    *profile = (Profile){.trouble = trouble, .data = data};
    if (options->visitor)
        open_for_visitor(profile);
    else if (!open_folder(profile, options, error))
        return NULL;

    if (app_options_name_player(options))
        profile->picked = options->chosen ? PICKED_BY_USER : PICKED_BY_OPTION;
    else
        profile->picked = profile->is_new ? PICKED_BY_USER : PICKED_BY_GUESS;
    note_start(profile, options);
    return g_steal_pointer(&profile);
}

void profile_close(Profile *profile)
{
    write_waiting(profile);
    g_clear_handle_id(&profile->retry_timer, g_source_remove);
    store_close(profile->store);
    g_key_file_unref(profile->settings);
    identity_wipe(&profile->identity);
    folder_unlock(profile->lock);
    g_free(profile->id);
    g_free(profile->folder);
    g_free(profile);
}

char *profile_get(const Profile *profile, const char *group, const char *key)
{
    return g_key_file_get_string(profile->settings, group, key, NULL);
}

void profile_set(Profile *profile, const char *group, const char *key, const char *value)
{
    g_autofree char *before = profile_get(profile, group, key);
    if (g_strcmp0(before, value) == 0)
        return;
    if (value)
        g_key_file_set_string(profile->settings, group, key, value);
    else
        g_key_file_remove_key(profile->settings, group, key, NULL);

    g_autoptr(GError) error = NULL;
    if (profile->settings_wait)
        write_waiting(profile);
    else if (profile->settings_are_saved &&
             !folder_write_settings(profile->id, profile->settings, &error))
        profile->settings_wait =
            handle_failure(profile, SETTINGS_FILE, error, _("The change lasts until you quit."));
}
