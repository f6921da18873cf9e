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

#include "src/app/event.h"
#include "src/app/options.h"

#include <glib-object.h>

#define PARLOUR_TYPE_APP (app_get_type())
G_DECLARE_FINAL_TYPE(App, app, PARLOUR, APP, GObject)

typedef App Events;

typedef App Settings;

typedef App Network;

typedef App Roster;

typedef App Chat;

typedef App Games;

typedef App Challenges;

typedef App Tournaments;

typedef App Library;

typedef App Ratings;

typedef App Assistant;

typedef App Switching;

struct _App {
    GObject parent;
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;
    Chat *chat;
    Games *games;
    Challenges *challenges;
    Tournaments *tournaments;
    Library *library;
    Ratings *ratings;
    Assistant *assistant;
    Switching *switching;
    struct OldState *old;
};

/* Locks a profile and reads the settings. It sends no event and does not touch the network. */
App *app_new(const AppOptions *options, GError **error);

/* Starts listening and looking. Connect to the signals first. */
gboolean app_join(App *app, GError **error);

/* Says goodbye and sends what is queued, running the main loop for GOODBYE_MS at the most. It never
 * resigns. No signal follows. */
void app_leave(App *app);

/* Fails, saying what and why, if something would be lost by ending now. It may follow app_leave.
 */
gboolean app_check_saved(App *app, GError **error);

/* This player. `address` and `tally` mean nothing here. */
const Player *roster_self(Roster *roster);
gboolean roster_set_name(Roster *roster, const char *name, GError **error);
gboolean roster_wants_name(Roster *roster); /* they appear under a made-up one */
gboolean roster_do_not_disturb(Roster *roster);
gboolean roster_set_do_not_disturb(Roster *roster, gboolean on, GError **error);
gboolean settings_sound(Settings *settings);
gboolean settings_set_sound(Settings *settings, gboolean on, GError **error);

/* What whoever runs this machine may have fixed. */
typedef enum {
    SETTING_NAME,
    SETTING_ROOM,
    SETTING_CHAT,
    SETTING_SOUND,
    SETTING_SUBNETS,
    SETTING_COUNT
} Setting;
gboolean settings_is_locked(Settings *settings, Setting setting);

/* Small things that a view wants to find again at the next start. Recall gives NULL if unset. */
char *settings_recall(Settings *settings, const char *key);
void settings_remember(Settings *settings, const char *key, const char *value);

/* The others who are here, as Player, sorted by name. */
const GPtrArray *roster_players(Roster *roster);
const Player *roster_player(Roster *roster, const Key *key); /* NULL if they are not here */

gboolean roster_set_verified(Roster *roster, const Key *key, gboolean on, GError **error);
gboolean roster_set_muted(Roster *roster, const Key *key, gboolean on, GError **error);

/* A blocked player gets no link, and so leaves the lobby. */
gboolean roster_block(Roster *roster, const Key *key, GError **error);
gboolean roster_unblock(Roster *roster, const Key *key, GError **error);
const GPtrArray *roster_blocked(Roster *roster); /* of Player, with only key, name and label */
