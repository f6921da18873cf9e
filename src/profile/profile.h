/* A folder with one player's key, settings and database, which one running copy locks.
 *
 * Whatever cannot be read or written is left as it is, and replaced by something that lasts until
 * the program ends. Each such problem is passed to the ProfileTrouble as a sentence. */
#pragma once

#include "src/link/identity.h"
#include "src/profile/options.h"
#include "src/store/store.h"

typedef void (*ProfileTrouble)(const char *message, gpointer data);

/* How sure we are that whoever is at the keyboard is this player. */
typedef enum { PICKED_BY_GUESS, PICKED_BY_USER, PICKED_BY_OPTION } Picked;

typedef struct {
    char *id, *folder; /* NULL for a visitor, of whom nothing is ever written */
    gboolean is_new;   /* nobody had played in it before this run */
    Picked picked;
    int lock;
    Identity identity;
    Store *store;
    GKeyFile *settings;
    gboolean settings_are_saved; /* FALSE if their file could not be read, and is left alone */
    gboolean key_waits, settings_wait; /* for room on the disk */
    guint retry_timer;
    ProfileTrouble trouble;
    gpointer data;
} Profile;

/* The profile that the options name; else a free one whose player has their name, or with no name
 * the first free one; else a new one. Fails only if the named profile is in use. */
Profile *profile_open(const AppOptions *options, ProfileTrouble trouble, gpointer data,
                      GError **error);
void profile_close(Profile *profile);

/* Tries once more to write what waits, and fails if closing would lose the key, a game or chat. */
gboolean profile_check_saved(Profile *profile, GError **error);

static inline gboolean profile_is_visitor(const Profile *profile)
{
    return !profile->id;
}

char *profile_get(const Profile *profile, const char *group, const char *key); /* or NULL */
void profile_set(Profile *profile, const char *group, const char *key, const char *value);

/* Makes a new key, and keeps the old one's file under another name. */
void profile_renew_identity(Profile *profile);

/* In these two, `name` is as --profile takes it.
 * Of char *: the databases that exist, of the named profile or of all. */
GPtrArray *profile_databases(const char *name);

/* Where the database of the named profile belongs or, with NULL, that of the first. */
char *profile_database(const char *name, gboolean make_folder);
