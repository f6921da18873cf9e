/* The commands about the other players. */
#include "src/app/app-private.h"
#include "src/command/call.h"
#include "src/command/replies.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static gboolean run_who(Call *call)
{
    call->reply = reply_who(call->app);
    return TRUE;
}

static gboolean run_dnd(Call *call)
{
    gboolean on = call_switch(call, roster_do_not_disturb(call->app->roster));
    return roster_set_do_not_disturb(call->app->roster, on, call->error) &&
           call_reply(call, "%s", on ? _("Do Not Disturb is on.") : _("Do Not Disturb is off."));
}

static gboolean run_block(Call *call)
{
    return roster_block(call->app->roster, &call->players[0]->key, call->error) &&
           call_reply(call, _("%s is blocked."), call->players[0]->label);
}

static gboolean run_unblock(Call *call)
{
    const Player *player =
        call_find_player(call, roster_blocked(call->app->roster), call->arguments[0]);
    if (!player)
        return FALSE;
    Key key = player->key;
    call_reply(call, _("%s is no longer blocked."), player->name);
    return roster_unblock(call->app->roster, &key, call->error);
}

static gboolean run_mute(Call *call)
{
    gboolean on = call->command->variant;
    return roster_set_muted(call->app->roster, &call->players[0]->key, on, call->error) &&
           call_reply(call, on ? _("%s is muted.") : _("%s is no longer muted."),
                      call->players[0]->label);
}

static gboolean run_verify(Call *call)
{
    static const char *const answers[] = {"no", "yes"};
    int answer = text_find_word(answers, G_N_ELEMENTS(answers), call->arguments[1]);
    if (*call->arguments[1] && answer < 0)
        return call_fail_usage(call);
    if (answer >= 0 &&
        !roster_set_verified(call->app->roster, &call->players[0]->key, answer, call->error))
        return FALSE;
    call->reply = reply_fingerprints(call->app, call->players[0]);
    return TRUE;
}

const Command people_commands[] = {
    {"who", run_who, NULL, {ARGUMENT_NONE}, 0, NULL, N_("list who is here")},
    {"dnd",
     run_dnd,
     NULL,
     {ARGUMENT_SWITCH},
     0,
     "[on|off]",
     N_("Do Not Disturb: refuse all challenges")},
    {"mute",
     run_mute,
     NULL,
     {ARGUMENT_PLAYER},
     1,
     N_("NAME"),
     N_("hide someone’s messages"),
     .variant = TRUE},
    {"unmute",
     run_mute,
     NULL,
     {ARGUMENT_PLAYER},
     1,
     N_("NAME"),
     N_("show them again"),
     .variant = FALSE},
    {"block",
     run_block,
     NULL,
     {ARGUMENT_PLAYER},
     1,
     N_("NAME"),
     N_("have nothing to do with someone")},
    {"unblock", run_unblock, NULL, {ARGUMENT_WORD}, 1, N_("NAME"), N_("let them back in")},
    {"verify",
     run_verify,
     NULL,
     {ARGUMENT_PLAYER, ARGUMENT_TEXT},
     1,
     N_("NAME [yes|no]"),
     N_("compare fingerprints")},
    {NULL},
};
