/* The commands about the other players. */
#include "src/app/app.h"
#include "src/app/roster/roster.h"
#include "src/command/call.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static gboolean run_dnd(Call *call)
{
    gboolean on = call_switch(call, roster_do_not_disturb(call->app->roster));
    return roster_set_do_not_disturb(call->app->roster, on, call->error) &&
           call_reply(call, "%s", on ? _("Do Not Disturb is on.") : _("Do Not Disturb is off."));
}

static gboolean may_block(Call *call)
{
    return !call->players[0] ||
           roster_may_block(call->app->roster, &call->players[0]->key, call->error);
}

static gboolean run_block(Call *call)
{
    Key key = call->players[0]->key;
    call_reply(call, _("%s is blocked."), call->players[0]->label);
    return roster_block(call->app->roster, &key, call->error);
}

static const Player *find_blocked(Call *call)
{
    return call_find_player(call, roster_blocked(call->app->roster), call->arguments[0]);
}

static gboolean may_unblock(Call *call)
{
    return !*call->arguments[0] || find_blocked(call);
}

static gboolean run_unblock(Call *call)
{
    const Player *player = find_blocked(call);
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
    if (!*call->arguments[1])
        return call_report(call);
    int answer = text_find_word(answers, G_N_ELEMENTS(answers), call->arguments[1]);
    if (answer < 0)
        return call_fail_usage(call);
    return roster_set_verified(call->app->roster, &call->players[0]->key, answer, call->error) &&
           call_report(call);
}

/* clang-format off */
const Command people_commands[] = {
    {"who", call_report, .help = N_("list who is here")},
    {"dnd", run_dnd, NULL, {ARGUMENT_SWITCH}, 0,
     "[on|off]", N_("Do Not Disturb: refuse all challenges"), AUDIENCE_GUESTS},
    {"mute", run_mute, NULL, {ARGUMENT_PLAYER}, 1,
     N_("NAME"), N_("hide someone’s messages"), AUDIENCE_GUESTS, TRUE},
    {"unmute", run_mute, NULL, {ARGUMENT_PLAYER}, 1,
     N_("NAME"), N_("show them again"), AUDIENCE_GUESTS, FALSE},
    {"block", run_block, may_block, {ARGUMENT_PLAYER}, 1,
     N_("NAME"), N_("have nothing to do with someone"), AUDIENCE_GUESTS},
    {"unblock", run_unblock, may_unblock, {ARGUMENT_WORD}, 1,
     N_("NAME"), N_("let them back in"), AUDIENCE_GUESTS},
    {"verify", run_verify, NULL, {ARGUMENT_PLAYER, ARGUMENT_WORD}, 1,
     N_("NAME [yes|no]"), N_("compare fingerprints"), AUDIENCE_GUESTS},
    {NULL},
};
/* clang-format on */
