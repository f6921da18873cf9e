/* Who is playing: several people may share one login, and each has a profile. A lobby is one
 * player's for all its life, so a change of player ends it with EVENT_QUIT, and the view then makes
 * the next. */
#pragma once

#include "src/lobby/lobby.h"
#include "src/lobby/profile-backup.h"

gboolean lobby_is_visitor(Lobby *lobby);
const char *lobby_profile_id(Lobby *lobby); /* NULL for a visitor */

/* Whether a name that has been typed may be the next person's, to whom a rename would hand this
 * player's key, games and chat. The view must then ask which is meant. */
gboolean lobby_name_is_in_doubt(Lobby *lobby, const char *name);

/* Takes what lobby_options_choose does. It is refused in the middle of a game, or if something
 * could not be saved. */
gboolean lobby_switch_player(Lobby *lobby, const char *id, const char *name, GError **error);

/* Erases that player for good. Whoever removes themselves goes on as a visitor. */
gboolean lobby_remove_player(Lobby *lobby, const char *id, GError **error);

gboolean lobby_save_backup(Lobby *lobby, const char *path, GError **error);

/* Takes the backup, to which the user has consented, loads it and switches to its player. */
gboolean lobby_load_backup(Lobby *lobby, ProfileBackup *backup, GError **error);

/* Of Player, with only key, name and label: those with whom there is stored private chat. */
GPtrArray *lobby_correspondents(Lobby *lobby);

/* What is left to do once the last player's lobby has been freed. */
typedef struct Handover Handover;

/* NULL unless the lobby ended for a change of player. */
Handover *lobby_take_handover(Lobby *lobby);

/* Does it, frees it, and makes `options` the next player's, even if it fails. */
gboolean handover_finish(Handover *handover, LobbyOptions *options, GError **error);
