/* The commands for rooms and addresses. */
#include "src/app/app-private.h"
#include "src/app/network/network.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/command/replies.h"

#include <glib/gi18n.h>

static gboolean run_network(Call *call)
{
    call->reply = reply_network(call->app);
    return TRUE;
}

static gboolean run_connect(Call *call)
{
    return network_connect(call->app->network, call->arguments[0], call->error) &&
           call_reply(call, _("Connecting to %s…"), call->arguments[0]);
}

static gboolean run_forget(Call *call)
{
    return network_forget_address(call->app->network, call->arguments[0], call->error) &&
           call_reply(call, _("%s will not be dialled again."), call->arguments[0]);
}

static gboolean run_room(Call *call)
{
    App *app = call->app;
    g_autofree char *verb = arguments_next(&call->arguments[0], NULL);
    g_autofree char *passphrase = NULL;
    if (g_strcmp0(verb, "join") == 0 && *call->arguments[0])
        passphrase = arguments_all(call->arguments[0]);
    else if (g_strcmp0(verb, "new") == 0 && !*call->arguments[0])
        passphrase = network_invent_passphrase();
    else if (!verb || *call->arguments[0] || (*verb && !g_str_equal(verb, "leave")))
        return call_fail_usage(call);

    if (*verb && !network_set_room(app->network, passphrase, call->error))
        return FALSE;
    if (network_passphrase(app->network))
        return call_reply(call, _("You are in the room whose passphrase is: %s"),
                          network_passphrase(app->network));
    return call_reply(call, "%s",
                      network_in_room(app->network) ? _("You are in this computer’s room.")
                                                    : _("You are in the open lobby."));
}

const Command network_commands[] = {
    {"room",
     run_room,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[join PASSPHRASE|new|leave]"),
     N_("keep a group apart from others")},
    {"connect",
     run_connect,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("HOST:PORT"),
     N_("dial a player by address")},
    {"forget",
     run_forget,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("HOST:PORT"),
     N_("stop dialling a typed address")},
    {"network",
     run_network,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("show your addresses, and who came and went")},
    {NULL},
};
