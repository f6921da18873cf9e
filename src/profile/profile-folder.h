/* Where profiles are on disk, and the lock that gives each to one running copy. A profile's id is
 * the name of its folder. */
#pragma once

#include <glib.h>

#define KEY_FILE "identity.key"
#define SETTINGS_FILE "settings.ini"
#define DATABASE_FILE "parlour.db"

enum { PRIVATE_FOLDER = 0700, NO_LOCK = -1, IN_USE = -2 };

/* `file` is NULL for the folder itself. */
char *folder_path(const char *id, const char *file);
gboolean folder_exists(const char *id);

/* Where that player's guests are kept: apart from the profiles, and erased with theirs. */
char *folder_guests_path(const char *id);
gboolean folder_remove_tree(const char *path, GError **error);

/* Of char *: every id, the first profile's first. */
GPtrArray *folder_ids(void);

/* Counts from 1, through the ids that a new profile may take. */
char *folder_numbered(int number);
char *folder_unused_id(void); /* it does not go ahead of the first profile */

/* Makes the folder if need be, and notes that it has been used. The kernel drops the lock however
 * the program ends. Returns a descriptor, IN_USE, or NO_LOCK where nothing can be written. */
int folder_lock(const char *id);
void folder_unlock(int lock);

/* Asking does not take the lock, so it cannot turn away a copy that is starting. */
gboolean folder_is_in_use(const char *id);

/* Unix time in nanoseconds; 0 if it never was. */
gint64 folder_last_used(const char *id);

/* Empty if the file cannot be read, and never NULL. */
GKeyFile *folder_read_settings(const char *id, GError **error);
gboolean folder_write_settings(const char *id, GKeyFile *settings, GError **error);

/* Whether an error of reading says only that there is no such file. */
gboolean folder_file_is_missing(const GError *error);

/* A folder that folder_ids leaves out, in which to get a profile ready. Returns its id. */
char *folder_make_hidden(int *lock, GError **error);

/* The caller of these two holds the locks. A crash leaves no half of a profile in the list. */
gboolean folder_move(const char *from, const char *to, GError **error); /* erases `to` */
gboolean folder_erase(const char *id, GError **error);
