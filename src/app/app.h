/* The one object behind the window and the terminal client. It owns the parts, and repeats the
 * signals of its Events, "event" and "changed", for the views.
 *
 * A pointer from a getter lasts until the next call that changes a part or the next return to
 * the main loop, so a view keeps keys, not pointers. A call that fails changes nothing, and its
 * error is a sentence for the user. */
#pragma once

#include "src/app/parts.h"
#include "src/common/event.h"
#include "src/profile/options.h"

#include <glib-object.h>

#define PARLOUR_TYPE_APP (app_get_type())
G_DECLARE_FINAL_TYPE(App, app, PARLOUR, APP, GObject)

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
    Guests *guests;
    Switching *switching;
};

/* Locks a profile and reads the settings. It sends no event and does not touch the network. */
App *app_new(const AppOptions *options, GError **error);

/* Starts listening and looking. Connect to the signals first. */
gboolean app_join(App *app, GError **error);

/* Says goodbye and sends what is queued, running the main loop for GOODBYE_MS at the most, and
 * then until any guests have gone. It never resigns. No signal follows. */
void app_leave(App *app);

/* Fails, saying what and why, if something would be lost by ending now. It may follow app_leave.
 */
gboolean app_check_saved(App *app, GError **error);
