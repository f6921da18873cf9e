#include "src/app/guests/folder.h"

#include "src/common/error.h"
#include "src/profile/profile-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define VISITORS "parlour-guests-"

static int lock_folder(const char *path)
{
    int lock = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    close(lock);
    return -1;
}

static void erase_and_unlock(const char *path, int lock)
{
    if (lock < 0)
        return;
    folder_remove_tree(path, NULL);
    close(lock);
}

static void sweep(const char *root)
{
    g_autoptr(GDir) listing = g_dir_open(root, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(root, name, NULL);
        if (g_str_has_prefix(name, VISITORS))
            erase_and_unlock(path, lock_folder(path));
    }
}

static char *path_for_visitor(void)
{
    sweep(g_get_user_runtime_dir());
    g_autofree char *unique = g_uuid_string_random();
    return g_strconcat(g_get_user_runtime_dir(), "/" VISITORS, unique, NULL);
}

GuestsFolder *guests_folder_open(const char *profile, GError **error)
{
    g_autofree char *temporary = profile ? NULL : path_for_visitor();
    g_autofree char *path =
        profile ? folder_guests_path(profile) : g_build_filename(temporary, "guests", NULL);
    g_autofree char *shown = g_filename_display_name(path);
    if (!g_utf8_validate(path, -1, NULL))
        return fail_null(error, _("Guests cannot be kept in %s: %s."), shown, g_strerror(EILSEQ));
    if (g_mkdir_with_parents(path, PRIVATE_FOLDER) != 0)
        return fail_null(error, _("Guests cannot be kept in %s: %s."), shown, g_strerror(errno));
    GuestsFolder *folder = g_new(GuestsFolder, 1);
    folder->lock = profile ? -1 : lock_folder(temporary);
    folder->temporary = g_steal_pointer(&temporary);
    folder->path = g_steal_pointer(&path);
    return folder;
}

void guests_folder_close(GuestsFolder *folder)
{
    erase_and_unlock(folder->temporary, folder->lock);
    g_free(folder->temporary);
    g_free(folder->path);
    g_free(folder);
}
