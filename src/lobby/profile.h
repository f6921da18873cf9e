/* A folder with one player's key, settings and database, which one running copy locks.
 *
 * Whatever cannot be read or written is left as it is, and replaced by something that lasts until
 * the program ends. Each such problem is passed to the ProfileTrouble as a sentence. */
#pragma once

#include "src/link/identity.h"
#include "src/store/store.h"

typedef void (*ProfileTrouble)(const char *message, gpointer data);

typedef struct {
    char *folder;
    int lock;
    Identity identity;
    Store *store;
    GKeyFile *settings;
    gboolean settings_are_saved;
    ProfileTrouble trouble;
    gpointer data;
} Profile;

/* With no `name`: the first free profile, preferring one last used as `player_name`, else a new
 * one. Fails only if the named profile is in use. */
Profile *profile_open(const char *name, const char *player_name, ProfileTrouble trouble,
                      gpointer data, GError **error);
void profile_close(Profile *profile);

char *profile_get(const Profile *profile, const char *group, const char *key); /* or NULL */
void profile_set(Profile *profile, const char *group, const char *key, const char *value);

/* Makes a new key, and keeps the old one's file under another name. */
void profile_renew_identity(Profile *profile);

/* Of char *: the databases that exist, of the named profile or of all. */
GPtrArray *profile_databases(const char *name);

/* Where the database of the named profile belongs or, with NULL, that of the first. */
char *profile_database(const char *name, gboolean make_folder);
