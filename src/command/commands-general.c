/* The commands that belong to no page. */
#include "src/app/app-private.h"
#include "src/command/call.h"
#include "src/command/replies.h"

#include <glib/gi18n.h>

static gboolean run_rules(Call *call)
{
    const Game *game = terms_find_game(call->arguments[0], call->error);
    if (game)
        call->reply = reply_rules(game);
    return game != NULL;
}

static gboolean run_sound(Call *call)
{
    gboolean on = call_switch(call, settings_sound(call->app->settings));
    return settings_set_sound(call->app->settings, on, call->error) &&
           call_reply(call, "%s", on ? _("Sound is on.") : _("Sound is off."));
}

static gboolean run_quit(Call *call)
{
    games_warn_of_leaving(call->app);
    events_tell(call->app->events, EVENT_QUIT, _("Goodbye."));
    return TRUE;
}

const Command general_commands[] = {
    {"sound", run_sound, NULL, {ARGUMENT_SWITCH}, 0, "[on|off]", N_("turn sounds on or off")},
    {"rules",
     run_rules,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("GAME"),
     N_("show how to play a game, and its openings")},
    {"quit",
     run_quit,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("leave; a game in progress can be resumed")},
    {NULL},
};
