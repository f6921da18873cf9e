#include "src/profile/profile-backup.h"

#include "engine/formats/protocols.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/profile-folder.h"
#include "src/profile/profiles.h"
#include "src/store/backup.h"
#include "src/store/contents.h"

#include <glib/gi18n.h>

/* A file that is not there yet is no obstacle, and leaves its part empty. */
static gboolean tolerate_missing(GError **cause, GError **error)
{
    g_autoptr(GError) problem = g_steal_pointer(cause);
    return !problem || folder_file_is_missing(problem) || fail(error, "%s", problem->message);
}

static Store *read_store(const char *id, GError **error)
{
    g_autofree char *path = folder_path(id, DATABASE_FILE);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? store_open_read_only(path, error)
                                                 : store_open_in_memory();
}

static gboolean write_backup(Store *store, const Identity *identity, GKeyFile *settings,
                             const char *path, GError **error)
{
    g_autofree char *text = g_key_file_to_data(settings, NULL, NULL);
    return backup_write(store, &identity->seed, text, path, error);
}

/* A running profile plays on with stand-ins for files that it cannot read. */
static gboolean check_readable(const char *id, GError **error)
{
    g_autofree char *key_file = folder_path(id, KEY_FILE);
    g_autoptr(GError) key_problem = NULL, settings_problem = NULL;
    Identity identity;
    identity_load(&identity, key_file, &key_problem);
    identity_wipe(&identity);
    g_key_file_unref(folder_read_settings(id, &settings_problem));
    if (!tolerate_missing(&key_problem, error) || !tolerate_missing(&settings_problem, error))
        return FALSE;
    g_autoptr(Store) store = read_store(id, error);
    return store != NULL;
}

gboolean profile_save(const Profile *profile, const char *path, GError **error)
{
    return (profile_is_visitor(profile) || check_readable(profile->id, error)) &&
           (store_is_stranded(profile->store) || store_check_saved(profile->store, error)) &&
           write_backup(profile->store, &profile->identity, profile->settings, path, error);
}

gboolean profile_save_stored(const char *id, const char *path, GError **error)
{
    if (!folder_exists(id))
        return fail(error, _("There is no profile called “%s”."), id);
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    if (info->settings_error)
        return fail(error, "%s", info->settings_error->message);
    g_autoptr(Store) store = read_store(id, error);
    if (!store)
        return FALSE;
    store_be_patient(store);

    /* A profile that has only had games imported into it has no key yet. */
    g_autofree char *key_file = folder_path(id, KEY_FILE);
    Identity identity;
    identity_generate(&identity);
    gboolean saved = (!info->has_key || identity_load(&identity, key_file, error)) &&
                     write_backup(store, &identity, info->settings, path, error);
    identity_wipe(&identity);
    return saved;
}

const char *profile_saved_advice(void)
{
    return _("The backup is saved. Keep it private: whoever has it can play as you and read your "
             "chat.");
}

char *profile_describe_contents(const char *id)
{
    g_autoptr(Store) store = read_store(id, NULL);
    if (!store)
        return NULL;
    StoreContents contents = store_contents(store);
    g_autofree char *games =
        g_strdup_printf(ngettext("%u game", "%u games", contents.games), contents.games);
    g_autofree char *chats = g_strdup_printf(
        ngettext("%u private conversation", "%u private conversations", contents.conversations),
        contents.conversations);
    /* Translators: "12 games" and "2 private conversations". */
    return g_strdup_printf(C_("contents", "%s and %s"), games, chats);
}

char *profile_removal_warning(const char *id)
{
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    g_autofree char *contents = profile_describe_contents(id);
    if (!contents)
        return g_strdup_printf(_("This erases all that %s has on this computer, for good."),
                               info->name);
    /* Translators: a name, and something like "12 games and 2 private conversations". */
    return g_strdup_printf(_("This erases the key of %s, with %s, for good."), info->name,
                           contents);
}

void profile_backup_free(ProfileBackup *backup)
{
    if (backup->unpacked)
        folder_erase(backup->unpacked, NULL);
    folder_unlock(backup->lock);
    g_free(backup->name);
    g_free(backup->target);
    g_free(backup->replacing);
    g_free(backup->programs);
    g_free(backup->unpacked);
    g_free(backup);
}

static gboolean unpack(const char *path, const char *id, GError **error)
{
    g_autofree char *database = folder_path(id, DATABASE_FILE),
                    *key_file = folder_path(id, KEY_FILE);
    Identity identity = {0};
    g_autofree char *text = backup_unpack(path, database, &identity.seed, error);
    signer_from_seed(&identity.signer, &identity.seed);
    gboolean has_key = text && identity_save(&identity, key_file, error);
    identity_wipe(&identity);
    if (!has_key)
        return FALSE;

    g_autoptr(GKeyFile) settings = g_key_file_new();
    g_autofree char *shown = g_filename_display_name(path);
    if (!g_utf8_validate(text, -1, NULL) ||
        (*text && !g_key_file_load_from_data(settings, text, -1, G_KEY_FILE_KEEP_COMMENTS, NULL)))
        return fail(error, _("Cannot load the backup %s: %s."), shown,
                    _("its settings are damaged"));
    /* That is a path on the computer where it was saved. */
    g_key_file_remove_key(settings, "player", "room-file", NULL);
    return folder_write_settings(id, settings, error);
}

static char **engines_of(const ProfileInfo *info)
{
    g_autofree char *lines = g_key_file_get_string(info->settings, "computer", "engines", NULL);
    return g_strsplit(lines ? lines : "", "\n", -1);
}

/* A backup's engines are commands, and resuming a game against one runs it. */
static char *describe_programs(const ProfileInfo *info, Store *store, const GPtrArray *others)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < others->len; i++) {
        g_auto(GStrv) engines = engines_of(others->pdata[i]);
        for (char **engine = engines; *engine; engine++)
            g_hash_table_add(known, g_strdup(*engine));
    }
    g_autoptr(GPtrArray) specs = store_rivals(store);
    g_auto(GStrv) engines = engines_of(info);
    for (char **engine = engines; *engine; engine++)
        g_ptr_array_add(specs, g_strdup(*engine));

    enum { LONGEST_LIST = 2000 };
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < specs->len && list->len <= LONGEST_LIST; i++) {
        const char *spec = specs->pdata[i];
        const char *colon = strchr(spec, ':');
        if (!colon || protocol_find((Span){spec, colon}) == PROTOCOL_NONE ||
            !g_hash_table_add(known, g_strdup(spec)))
            continue;
        g_autofree char *clean = text_clean(spec);
        g_string_append_printf(list, "%s“%s”", list->len ? ", " : "", clean);
    }
    if (list->len > LONGEST_LIST)
        return g_strdup(_("This backup has more engines than can be listed. They are programs that "
                          "Parlour will run, so load it only if you made it yourself."));
    return list->len == 0
               ? NULL
               : g_strdup_printf(_("This backup has engines, which are programs that Parlour will "
                                   "run when you play them: %s."),
                                 list->str);
}

/* A profile whose key file is lost or damaged is known by its name. */
static char *find_same_player(const ProfileInfo *loaded, const GPtrArray *others)
{
    const ProfileInfo *found = NULL;
    for (guint i = 0; i < others->len; i++) {
        const ProfileInfo *info = others->pdata[i];
        if (key_equal(&info->key, &loaded->key))
            return g_strdup(info->id);
        if (!found && key_equal(&info->key, &(Key){0}) &&
            profile_info_is_called(info, loaded->name))
            found = info;
    }
    return found ? g_strdup(found->id) : NULL;
}

static char *describe_replacing(const ProfileBackup *backup)
{
    g_autoptr(ProfileInfo) old = profile_info_read(backup->target);
    g_autofree char *present = profile_describe_contents(backup->target);
    g_autofree char *coming = profile_describe_contents(backup->unpacked);
    if (!present || !coming)
        return g_strdup_printf(_("This replaces all that %s has on this computer."), old->name);
    /* Translators: a name, and twice something like "12 games and 2 private conversations". */
    return g_strdup_printf(_("This replaces all that %s has on this computer (%s) with what is in "
                             "the backup (%s)."),
                           old->name, present, coming);
}

ProfileBackup *profile_backup_open(const char *path, const char *profile, GError **error)
{
    g_autoptr(ProfileBackup) backup = g_new0(ProfileBackup, 1);
    backup->lock = NO_LOCK;
    backup->unpacked = folder_make_hidden(&backup->lock, error);
    if (!backup->unpacked || !unpack(path, backup->unpacked, error))
        return NULL;
    g_autofree char *database = folder_path(backup->unpacked, DATABASE_FILE);
    g_autoptr(Store) store = store_open(database, error); /* which migrates it */
    if (!store)
        return NULL;

    g_autoptr(ProfileInfo) info = profile_info_read(backup->unpacked);
    g_autoptr(GPtrArray) others = profiles_list();
    backup->name = g_strdup(info->name);
    backup->programs = describe_programs(info, store, others);
    backup->target = profile ? profiles_resolve(profile) : find_same_player(info, others);
    if (backup->target && folder_exists(backup->target))
        backup->replacing = describe_replacing(backup);
    return g_steal_pointer(&backup);
}

char *profile_backup_warning(const ProfileBackup *backup)
{
    if (backup->replacing && backup->programs)
        return g_strjoin(" ", backup->replacing, backup->programs, NULL);
    return g_strdup(backup->replacing ? backup->replacing : backup->programs);
}

gboolean profile_backup_load(ProfileBackup *backup, GError **error)
{
    if (!backup->target)
        backup->target = folder_unused_id();
    if (!backup->replacing && folder_exists(backup->target))
        return profiles_refuse_busy(backup->target, error);
    int lock = folder_lock(backup->target);
    if (lock == IN_USE)
        return profiles_refuse_busy(backup->target, error);

    gboolean moved = folder_move(backup->unpacked, backup->target, error);
    folder_unlock(lock);
    if (!moved)
        return FALSE;
    g_clear_pointer(&backup->unpacked, g_free);
    folder_unlock(backup->lock);
    backup->lock = NO_LOCK;
    return TRUE;
}
