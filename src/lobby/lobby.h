/* The one object behind the window and the terminal client. This header has its life, this player
 * and the others; challenges.h, chat.h, commands.h, games.h and network.h have the rest.
 *
 * Signals, both on the main loop:
 *   "event"   (const Event *)  something happened. A handler must not call anything that changes
 *                              the lobby; it may read.
 *   "changed" ()               something that a getter returns is different. Sent once for a burst.
 *
 * A pointer from a getter lasts until the next call that changes the lobby or the next return to
 * the main loop, so a view keeps keys, not pointers. A call that fails changes nothing, and its
 * error is a sentence for the user. */
#pragma once

#include "src/lobby/event.h"
#include "src/lobby/options.h"

#include <glib-object.h>

#define PARLOUR_TYPE_LOBBY (lobby_get_type())
G_DECLARE_FINAL_TYPE(Lobby, lobby, PARLOUR, LOBBY, GObject)

/* Locks a profile and reads the settings. It sends no event and does not touch the network. */
Lobby *lobby_new(const LobbyOptions *options, GError **error);

/* Starts listening and looking. Connect to the signals first. */
gboolean lobby_join(Lobby *lobby, GError **error);

/* Says goodbye and sends what is queued, running the main loop for GOODBYE_MS at the most. It never
 * resigns. No signal follows. */
void lobby_leave(Lobby *lobby);

/* Fails, saying what and why, if something would be lost by ending now. It may follow lobby_leave.
 */
gboolean lobby_check_saved(Lobby *lobby, GError **error);

/* This player. `address` and `tally` mean nothing here. */
const Player *lobby_self(Lobby *lobby);
gboolean lobby_set_name(Lobby *lobby, const char *name, GError **error);
gboolean lobby_wants_name(Lobby *lobby); /* they appear under a made-up one */
gboolean lobby_do_not_disturb(Lobby *lobby);
gboolean lobby_set_do_not_disturb(Lobby *lobby, gboolean on, GError **error);
gboolean lobby_sound(Lobby *lobby);
gboolean lobby_set_sound(Lobby *lobby, gboolean on, GError **error);

/* What whoever runs this machine may have fixed. */
typedef enum {
    SETTING_NAME,
    SETTING_ROOM,
    SETTING_CHAT,
    SETTING_SOUND,
    SETTING_SUBNETS,
    SETTING_COUNT
} Setting;
gboolean lobby_is_locked(Lobby *lobby, Setting setting);

/* Small things that a view wants to find again at the next start. Recall gives NULL if unset. */
char *lobby_recall(Lobby *lobby, const char *key);
void lobby_remember(Lobby *lobby, const char *key, const char *value);

/* The others who are here, as Player, sorted by name. */
const GPtrArray *lobby_players(Lobby *lobby);
const Player *lobby_player(Lobby *lobby, const Key *key); /* NULL if they are not here */

gboolean lobby_set_verified(Lobby *lobby, const Key *key, gboolean on, GError **error);
gboolean lobby_set_muted(Lobby *lobby, const Key *key, gboolean on, GError **error);

/* A blocked player gets no link, and so leaves the lobby. */
gboolean lobby_block(Lobby *lobby, const Key *key, GError **error);
gboolean lobby_unblock(Lobby *lobby, const Key *key, GError **error);
const GPtrArray *lobby_blocked(Lobby *lobby); /* of Player, with only key, name and label */
