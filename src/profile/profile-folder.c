#include "src/profile/profile-folder.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/textfile.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FIRST_PROFILE "default"
#define LOCK_FILE "lock"
#define HIDDEN ".parlour-"

enum { PRIVATE_FILE = 0600, OPEN_FOLDERS = 8 };

char *folder_path(const char *id, const char *file)
{
    return g_build_filename(g_get_user_data_dir(), "parlour", "profiles", id, file, NULL);
}

char *folder_guests_path(const char *id)
{
    return g_build_filename(g_get_user_data_dir(), "parlour", "guests", id, NULL);
}

gboolean folder_exists(const char *id)
{
    g_autofree char *path = folder_path(id, NULL);
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static gint compare_ids(gconstpointer a, gconstpointer b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    int by_rank = g_str_equal(second, FIRST_PROFILE) - g_str_equal(first, FIRST_PROFILE);
    return by_rank ? by_rank : strverscmp(first, second);
}

static GPtrArray *list_folders(gboolean hidden)
{
    g_autofree char *root = folder_path(NULL, NULL);
    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (const char *id; listing && (id = g_dir_read_name(listing));)
        if ((hidden ? g_str_has_prefix(id, HIDDEN) : id[0] != '.') && folder_exists(id))
            g_ptr_array_add(ids, g_strdup(id));
    g_ptr_array_sort(ids, compare_ids);
    return ids;
}

GPtrArray *folder_ids(void)
{
    return list_folders(FALSE);
}

char *folder_numbered(int number)
{
    return number == 1 ? g_strdup(FIRST_PROFILE) : g_strdup_printf("%d", number);
}

char *folder_unused_id(void)
{
    g_autoptr(GPtrArray) ids = folder_ids();
    for (int number = ids->len ? 2 : 1;; number++) {
        g_autofree char *id = folder_numbered(number);
        if (!folder_exists(id))
            return g_steal_pointer(&id);
    }
}

/* The folder may have been erased or replaced between opening the lock and getting it. */
static gboolean is_still_at(int lock, const char *path)
{
    struct stat held, named;
    return fstat(lock, &held) != 0 || (stat(path, &named) == 0 && held.st_ino == named.st_ino);
}

int folder_lock(const char *id)
{
    g_autofree char *folder = folder_path(id, NULL), *path = folder_path(id, LOCK_FILE);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
    if (lock < 0)
        lock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock < 0)
        return NO_LOCK;
    if ((flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) || !is_still_at(lock, path)) {
        close(lock);
        return IN_USE;
    }
    /* A second kind of lock, which unlike the first can be asked about. */
    fcntl(lock, F_OFD_SETLK, &(struct flock){.l_type = F_RDLCK});
    futimens(lock, NULL);
    return lock;
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

gboolean folder_is_in_use(const char *id)
{
    g_autofree char *path = folder_path(id, LOCK_FILE);
    struct flock held = {.l_type = F_WRLCK};
    int lock = open(path, O_RDONLY | O_CLOEXEC);
    gboolean in_use = lock >= 0 && fcntl(lock, F_OFD_GETLK, &held) == 0 && held.l_type != F_UNLCK;
    folder_unlock(lock);
    return in_use;
}

gint64 folder_last_used(const char *id)
{
    g_autofree char *path = folder_path(id, LOCK_FILE);
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return CLAMP(status.st_mtim.tv_sec, 0, G_MAXUINT32) * 1000000000LL + status.st_mtim.tv_nsec;
}

GKeyFile *folder_read_settings(const char *id, GError **error)
{
    GKeyFile *settings = g_key_file_new();
    g_autofree char *path = folder_path(id, SETTINGS_FILE);
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, error);
    if (text && !g_key_file_load_from_data(settings, text, -1, G_KEY_FILE_KEEP_COMMENTS, error)) {
        g_autofree char *shown = g_filename_display_name(path);
        g_prefix_error(error, _("Cannot read %s: "), shown);
    }
    return settings;
}

gboolean folder_write_settings(const char *id, GKeyFile *settings, GError **error)
{
    g_autofree char *path = folder_path(id, SETTINGS_FILE);
    g_autofree char *text = g_key_file_to_data(settings, NULL, NULL);
    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
        PRIVATE_FILE, error);
}

gboolean folder_file_is_missing(const GError *error)
{
    return g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
           g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

static gboolean refuse_change(const char *path, GError **error)
{
    const char *cause = g_strerror(errno);
    g_autofree char *shown = g_filename_display_name(path);
    return fail(error, _("Cannot change %s: %s."), shown, cause);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

gboolean folder_remove_tree(const char *path, GError **error)
{
    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
           refuse_change(path, error);
}

static gboolean remove_tree(const char *id, GError **error)
{
    g_autofree char *path = folder_path(id, NULL);
    return folder_remove_tree(path, error);
}

/* What a crash has left of an earlier loading or erasing. */
static void sweep_hidden(void)
{
    g_autoptr(GPtrArray) ids = list_folders(TRUE);
    for (guint i = 0; i < ids->len; i++)
        if (!folder_is_in_use(ids->pdata[i]))
            remove_tree(ids->pdata[i], NULL);
}

static char *hidden_id(void)
{
    g_autofree char *unique = g_uuid_string_random();
    return g_strconcat(HIDDEN, unique, NULL);
}

char *folder_make_hidden(int *lock, GError **error)
{
    sweep_hidden();
    g_autofree char *id = hidden_id(), *path = folder_path(id, NULL),
                    *root = folder_path(NULL, NULL);
    if (g_mkdir_with_parents(path, PRIVATE_FOLDER) != 0) {
        refuse_change(root, error);
        return NULL;
    }
    *lock = folder_lock(id);
    return g_steal_pointer(&id);
}

static gboolean rename_folder(const char *from, const char *to, GError **error)
{
    g_autofree char *old = folder_path(from, NULL), *new = folder_path(to, NULL);
    return g_rename(old, new) == 0 || refuse_change(old, error);
}

static void sync_path(const char *id, const char *file)
{
    g_autofree char *path = folder_path(id, file);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

gboolean folder_move(const char *from, const char *to, GError **error)
{
    sync_path(from, SETTINGS_FILE);
    sync_path(from, DATABASE_FILE);
    sync_path(from, NULL);
    g_autofree char *aside = hidden_id();
    if (!rename_folder(to, aside, error))
        return FALSE;
    if (!rename_folder(from, to, error)) {
        rename_folder(aside, to, NULL);
        return FALSE;
    }
    sync_path(NULL, NULL);
    remove_tree(aside, NULL);
    return TRUE;
}

gboolean folder_erase(const char *id, GError **error)
{
    sweep_hidden();
    g_autofree char *aside = hidden_id(), *guests = folder_guests_path(id);
    if (g_file_test(guests, G_FILE_TEST_EXISTS) && !folder_remove_tree(guests, error))
        return FALSE;
    if (!rename_folder(id, aside, error))
        return FALSE;
    if (remove_tree(aside, error))
        return TRUE;
    rename_folder(aside, id, NULL);
    return FALSE;
}
