/* Saves a profile as one file, and loads one. */
#pragma once

#include "src/profile/profile.h"

/* Both work while the profile is in use, and replace whatever is at `path`. They refuse a profile
 * with a file that cannot be read, or games that wait for room on the disk, whose backup would only
 * seem whole. */
gboolean profile_save(const Profile *profile, const char *path, GError **error);
gboolean profile_save_stored(const char *id, const char *path, GError **error);

/* What to tell whoever has just saved one. */
const char *profile_saved_advice(void);

/* "12 games and 2 private conversations", or NULL if the database cannot be read. */
char *profile_describe_contents(const char *id);

/* A sentence that says what removing the player would erase. */
char *profile_removal_warning(const char *id);

/* A backup that has been checked and unpacked, but has changed no profile yet. */
typedef struct {
    char *name;
    char *target;    /* the id that it will have; NULL, until it is loaded, for a new one */
    char *replacing; /* these two need the user's consent: sentences, or NULL */
    char *programs;
    char *unpacked;
    int lock;
} ProfileBackup;

/* With no `profile`, it is to replace the profile that has the same key, if there is one. */
ProfileBackup *profile_backup_open(const char *path, const char *profile, GError **error);
void profile_backup_free(ProfileBackup *backup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProfileBackup, profile_backup_free)

/* All that needs consent, or NULL. */
char *profile_backup_warning(const ProfileBackup *backup);

/* Fails, and changes nothing, while the target is in use. */
gboolean profile_backup_load(ProfileBackup *backup, GError **error);
