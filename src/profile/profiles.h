/* The players who have a profile under this login, seen from outside. */
#pragma once

#include "src/common/key.h"
#include "src/profile/options.h"

typedef struct {
    char *id;
    char *name;     /* their own, or else the one under which they appear */
    gboolean named; /* whether they chose it */
    gboolean has_key;
    Key key; /* zeros if its file is missing or damaged */
    int bot; /* the level of the bot for which the profile was made; 0 for a person */
    gboolean in_use;
    gint64 last_used; /* see folder_last_used */
    GKeyFile *settings;
    GError *settings_error; /* NULL unless the file is there and cannot be read */
} ProfileInfo;

ProfileInfo *profile_info_read(const char *id);
void profile_info_free(ProfileInfo *info);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProfileInfo, profile_info_free)

/* Whether nobody has played in it yet. It may hold imported games. */
gboolean profile_info_is_vacant(const ProfileInfo *info);

/* Letter case does not matter. `name` is clean. */
gboolean profile_info_is_called(const ProfileInfo *info, const char *name);

/* Of ProfileInfo, the first profile first. */
GPtrArray *profiles_list(void);

/* The player of that name, a free one for choice, or else the profile with that id; or NULL. */
const ProfileInfo *profiles_find(const GPtrArray *list, const char *text);

/* The id that --profile means by `text`: a profile's own, or else that of the player so called, or
 * else that of a profile yet to be made. NULL means the first player's. */
char *profiles_resolve(const char *text);

/* Locks a profile that nobody has played in, and returns its id. */
char *profiles_take_new(int *lock);

/* Whether a start with these options should ask who is playing, rather than guess. */
gboolean profiles_should_ask(const AppOptions *options);

/* Has a player who is new, or a visitor, start in the room of whoever usually plays here. */
void profiles_share_room(AppOptions *options);

/* For a start that is only meant to show a file, once it has asked who is playing if it should. It
 * is in that player's room, or the usual one's, however they came to be there, and makes no new
 * profile just because theirs is busy. */
void profiles_stay_in_room(AppOptions *options);

/* Fails if another player here, who is not playing now, has that name. `id` may be NULL. */
gboolean profiles_check_name(const char *id, const char *name, GError **error);

/* Returns FALSE. */
gboolean profiles_refuse_busy(const char *id, GError **error);

/* Both fail while the profile is in use. Removing erases the key, the games and the chat. */
gboolean profiles_rename(const char *id, const char *name, GError **error);
gboolean profiles_remove(const char *id, GError **error);
