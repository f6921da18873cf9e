/* The commands for rooms and addresses. */
#include "src/app/app.h"
#include "src/app/network/network.h"
#include "src/command/call.h"

#include <glib/gi18n.h>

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

static gboolean tell_room(Call *call)
{
    Network *network = call->app->network;
    if (network_passphrase(network))
        return call_reply(call, _("You are in the room whose passphrase is: %s"),
                          network_passphrase(network));
    return call_reply(call, "%s",
                      network_in_room(network) ? _("You are in this computer’s room.")
                                               : _("You are in the open lobby."));
}

static gboolean may_change_room(Call *call)
{
    return network_may_set_room(call->app->network, call->error);
}

static gboolean change_room(Call *call, const char *passphrase)
{
    return network_set_room(call->app->network, passphrase, call->error) && tell_room(call);
}

static gboolean run_join(Call *call)
{
    return change_room(call, call->arguments[0]);
}

static gboolean run_new(Call *call)
{
    g_autofree char *passphrase = network_invent_passphrase();
    return change_room(call, passphrase);
}

static gboolean run_leave(Call *call)
{
    return change_room(call, NULL);
}

/* clang-format off */
const Command network_commands[] = {
    {"room", tell_room,
     .usage = N_("[join PASSPHRASE|new|leave]"), N_("keep a group apart from others")},
    {"room join", run_join, may_change_room, {ARGUMENT_WORD}, 1, N_("PASSPHRASE")},
    {"room new", run_new, may_change_room},
    {"room leave", run_leave, may_change_room},
    {"connect", run_connect, NULL, {ARGUMENT_TEXT}, 1,
     N_("HOST:PORT"), N_("dial a player by address")},
    {"forget", run_forget, NULL, {ARGUMENT_TEXT}, 1,
     N_("HOST:PORT"), N_("stop dialling a typed address")},
    {"network", call_report, .help = N_("show your addresses, and who came and went")},
    {NULL},
};
/* clang-format on */
