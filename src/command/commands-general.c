/* The commands that belong to no page. */
#include "src/app/events.h"
#include "src/app/games/games.h"
#include "src/command/call.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

static gboolean run_sound(Call *call)
{
    gboolean on = call_switch(call, settings_sound(call->app->settings));
    return settings_set_sound(call->app->settings, on, call->error) &&
           call_reply(call, "%s", on ? _("Sound is on.") : _("Sound is off."));
}

static gboolean run_quit(Call *call)
{
    games_warn_of_leaving(call->app->games);
    events_tell(call->app->events, EVENT_QUIT, _("Goodbye."));
    return TRUE;
}

const Command general_commands[] = {
    {"sound",
     run_sound,
     NULL,
     {ARGUMENT_SWITCH},
     0,
     "[on|off]",
     N_("turn sounds on or off"),
     AUDIENCE_GUESTS},
    {"rules",
     call_report,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("GAME"),
     N_("show how to play a game, and its openings"),
     AUDIENCE_GUESTS},
    {"quit",
     run_quit,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("leave; a game in progress can be resumed")},
    {NULL},
};
