/* Who is playing: several people may share one login, and each has a profile. An App is one
 * player's for all its life, so a change of player ends it with EVENT_QUIT, and the view then makes
 * the next. */
#pragma once

#include "src/app/parts.h"
#include "src/profile/profile-backup.h"

Switching *switching_new(Events *events, Settings *settings, Roster *roster, Games *games,
                         Guests *guests);
void switching_free(Switching *switching);

/* Whether this player may make way for another. */
gboolean switching_may_leave(Switching *switching, GError **error);

gboolean switching_is_visitor(Switching *switching);
const char *switching_profile_id(Switching *switching); /* NULL for a visitor */

/* Whether a name that has been typed may be the next person's, to whom a rename would hand this
 * player's key, games and chat. The view must then ask which is meant. */
gboolean switching_name_is_in_doubt(Switching *switching, const char *name);

/* Takes what app_options_choose does. It is refused in the middle of a game, or if something
 * could not be saved. */
gboolean switching_switch_player(Switching *switching, const char *id, const char *name,
                                 GError **error);

/* Erases that player for good. Whoever removes themselves goes on as a visitor. */
gboolean switching_remove_player(Switching *switching, const char *id, GError **error);

gboolean switching_save_backup(Switching *switching, const char *path, GError **error);

/* Takes the backup, to which the user has consented, loads it and switches to its player. */
gboolean switching_load_backup(Switching *switching, ProfileBackup *backup, GError **error);

/* What is left to do once the last player's App has been freed. */
typedef struct Handover Handover;

/* NULL unless the App ended for a change of player. */
Handover *switching_take_handover(Switching *switching);

/* Does it, frees it, and makes `options` the next player's, even if it fails. */
gboolean handover_finish(Handover *handover, AppOptions *options, GError **error);
