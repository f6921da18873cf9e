#include "src/lobby/profile.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/textfile.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FIRST_PROFILE "default"
#define KEY_FILE "identity.key"
#define SETTINGS_FILE "settings.ini"
#define DATABASE_FILE "parlour.db"

enum { PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600, NO_LOCK = -1, IN_USE = -2 };

static char *folder_of(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "parlour", "profiles", name, NULL);
}

static gint compare_names(gconstpointer a, gconstpointer b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    int by_rank = g_str_equal(second, FIRST_PROFILE) - g_str_equal(first, FIRST_PROFILE);
    return by_rank ? by_rank : strverscmp(first, second);
}

/* Of char *: the folders of all profiles, in the order in which they are tried. */
static GPtrArray *list_folders(void)
{
    g_autofree char *root = folder_of(NULL);
    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);

    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *folder = folder_of(names->pdata[i]);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(folders, g_steal_pointer(&folder));
    }
    return folders;
}

GPtrArray *profile_databases(const char *name)
{
    GPtrArray *databases = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *wanted = name ? folder_of(name) : NULL;
    g_autoptr(GPtrArray) folders = list_folders();
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *path = g_build_filename(folders->pdata[i], DATABASE_FILE, NULL);
        if ((!wanted || g_str_equal(wanted, folders->pdata[i])) &&
            g_file_test(path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(databases, g_steal_pointer(&path));
    }
    return databases;
}

char *profile_database(const char *name, gboolean make_folder)
{
    g_autoptr(GPtrArray) folders = list_folders();
    g_autofree char *folder = !name && folders->len ? g_strdup(folders->pdata[0])
                                                    : folder_of(name ? name : FIRST_PROFILE);
    if (make_folder)
        g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    return g_build_filename(folder, DATABASE_FILE, NULL);
}

/* The kernel drops the lock however the program ends. Returns a descriptor, NO_LOCK or IN_USE. */
static int lock_folder(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "lock", NULL);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (lock < 0)
        lock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock < 0)
        return NO_LOCK;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    close(lock);
    return IN_USE;
}

static GKeyFile *read_settings(const char *folder, GError **error)
{
    GKeyFile *settings = g_key_file_new();
    g_autofree char *path = g_build_filename(folder, SETTINGS_FILE, NULL);
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, error);
    if (text && !g_key_file_load_from_data(settings, text, -1, G_KEY_FILE_KEEP_COMMENTS, error)) {
        g_autofree char *shown = g_filename_display_name(path);
        g_prefix_error(error, _("Cannot read %s: "), shown);
    }
    return settings;
}

static gboolean was_used_as(const char *folder, const char *player_name)
{
    g_autoptr(GKeyFile) settings = read_settings(folder, NULL);
    g_autofree char *name = g_key_file_get_string(settings, "player", "name", NULL);
    return g_strcmp0(name, player_name) == 0;
}

static gboolean take(Profile *profile, const char *folder)
{
    profile->lock = lock_folder(folder);
    if (profile->lock != IN_USE)
        profile->folder = g_strdup(folder);
    return profile->lock != IN_USE;
}

static void take_any(Profile *profile, const char *player_name)
{
    g_autoptr(GPtrArray) folders = list_folders();
    for (guint i = 0; player_name && i < folders->len; i++)
        if (was_used_as(folders->pdata[i], player_name) && take(profile, folders->pdata[i]))
            return;
    for (guint i = 0; i < folders->len; i++)
        if (take(profile, folders->pdata[i]))
            return;
    for (int number = 1;; number++) {
        g_autofree char *name =
            number == 1 ? g_strdup(FIRST_PROFILE) : g_strdup_printf("%d", number);
        g_autofree char *folder = folder_of(name);
        if (take(profile, folder))
            return;
    }
}

/* `consequence` is a sentence. */
static void complain(const Profile *profile, const GError *error, const char *consequence)
{
    g_autofree char *message = g_strconcat(
        error->message, g_str_has_suffix(error->message, ".") ? " " : ". ", consequence, NULL);
    profile->trouble(message, profile->data);
}

static gboolean is_missing(const GError *error)
{
    return g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
           g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

/* GLib's own message names a temporary file. */
static void complain_of_writing(const Profile *profile, const char *path, const GError *error,
                                const char *consequence)
{
    g_autofree char *shown = g_filename_display_name(path);
    const char *last_colon = g_strrstr(error->message, ": ");
    const char *cause = last_colon ? last_colon + 2 : error->message;
    if (is_missing(error))
        cause = _("its folder cannot be made");
    g_autoptr(GError) plain = NULL;
    error_set(&plain, PARLOUR_ERROR_FAILED, _("Cannot write %s: %s"), shown, cause);
    complain(profile, plain, consequence);
}

static void make_identity(Profile *profile, const char *path)
{
    g_autoptr(GError) error = NULL;
    identity_generate(&profile->identity);
    if (!identity_save(&profile->identity, path, &error))
        complain_of_writing(profile, path, error,
                            _("You can play, but others will not recognise you next time."));
}

static void open_identity(Profile *profile)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(profile->folder, KEY_FILE, NULL);
    if (identity_load(&profile->identity, path, &error))
        return;
    if (is_missing(error)) {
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
    profile->settings = read_settings(profile->folder, &error);
    profile->settings_are_saved = !error || is_missing(error);
    if (!profile->settings_are_saved)
        complain(profile, error, _("Changes to settings will not be saved."));
}

Profile *profile_open(const char *name, const char *player_name, ProfileTrouble trouble,
                      gpointer data, GError **error)
{
    g_autofree Profile *profile = g_new0(Profile, 1);
    g_autofree char *folder = name ? folder_of(name) : NULL;
    if (!name)
        take_any(profile, player_name);
    else if (!take(profile, folder))
        return fail_null(error, _("The profile “%s” is in use by another copy of Parlour."), name);

    profile->trouble = trouble;
    profile->data = data;
    open_identity(profile);
    open_settings(profile);
    open_store(profile);
    return g_steal_pointer(&profile);
}

void profile_close(Profile *profile)
{
    store_close(profile->store);
    g_key_file_unref(profile->settings);
    identity_wipe(&profile->identity);
    if (profile->lock >= 0)
        close(profile->lock);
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
    g_autofree char *path = g_build_filename(profile->folder, SETTINGS_FILE, NULL);
    g_autofree char *text = g_key_file_to_data(profile->settings, NULL, NULL);
    if (profile->settings_are_saved &&
        !g_file_set_contents_full(
            path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
            PRIVATE_FILE, &error))
        complain_of_writing(profile, path, error, _("The change lasts until you quit."));
}
