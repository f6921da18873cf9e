/* The commands that write and read chat. */
#include "src/app/app-private.h"
#include "src/command/call.h"
#include "src/command/replies.h"

#include <glib/gi18n.h>

static gboolean run_history(Call *call)
{
    call->reply = reply_history(call->app, call->players[0]);
    return TRUE;
}

static gboolean run_say(Call *call)
{
    return chat_say(call->app->chat, call->command->variant,
                    call->players[0] ? &call->players[0]->key : NULL,
                    call->arguments[call->players[0] ? 1 : 0], call->error);
}

static gboolean run_chat(Call *call)
{
    static const char *const replies[] = {N_("Chat is on."), N_("Chat is for games only."),
                                          N_("Chat is off.")};
    int mode = setting_choice(SETTING_CHAT, call->arguments[0]);
    if (mode < 0)
        return call_fail_usage(call);
    return chat_set_mode(call->app->chat, mode, call->error) &&
           call_reply(call, "%s", _(replies[mode]));
}

const Command chat_commands[] = {
    {"msg",
     run_say,
     NULL,
     {ARGUMENT_KNOWN_PLAYER, ARGUMENT_TEXT},
     2,
     N_("NAME TEXT"),
     N_("write to one player"),
     .variant = SCOPE_PRIVATE},
    {"history",
     run_history,
     NULL,
     {ARGUMENT_KNOWN_PLAYER},
     1,
     N_("NAME"),
     N_("show your private chat with them")},
    {"say",
     run_say,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("TEXT"),
     N_("write to the current game"),
     .variant = SCOPE_GAME},
    {"chat",
     run_chat,
     NULL,
     {ARGUMENT_TEXT},
     1,
     "all|games|off",
     N_("choose which chat you take part in")},
    {NULL},
};
