/* /admit, /refuse and /subnets. */
#include "src/app/app-private.h"
#include "src/app/network/strangers.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static const Player *choose(const Call *call, const GPtrArray *waiting)
{
    g_autofree char *name = arguments_all(call->arguments[0]);
    g_autoptr(GString) labels = g_string_new(NULL);
    if (waiting->len == 0)
        return fail_null(call->error, _("Nobody is waiting to be let in."));
    for (guint i = 0; i < waiting->len; i++) {
        const Player *player = waiting->pdata[i];
        if (g_str_equal(name, key_hex(&player->key).text) || (!*name && waiting->len == 1))
            return player;
        g_string_append_printf(labels, "%s%s", i ? ", " : "", player->label);
    }
    if (!*name)
        return fail_null(call->error, _("Several are waiting. Say which one: %s."), labels->str);
    return roster_resolve(waiting, name, call->error);
}

static gboolean run_admit(Call *call)
{
    gboolean admit = call->command->variant;
    g_autoptr(GPtrArray) waiting = network_strangers(call->app->network);
    const Player *player = choose(call, waiting);
    return player &&
           (admit ? network_admit : network_refuse)(call->app->network, &player->key,
                                                    call->error) &&
           call_reply(call, admit ? _("%s is let in.") : _("%s is turned away."), player->label);
}

static gboolean run_subnets(Call *call)
{
    const char *wanted =
        g_ascii_strcasecmp(call->arguments[0], "none") == 0 ? "" : call->arguments[0];
    if (*call->arguments[0] && !network_admit_subnets(call->app->network, wanted, call->error))
        return FALSE;
    call->reply = network_describe_subnets(call->app->network);
    return TRUE;
}

const Command stranger_commands[] = {
    {"admit",
     run_admit,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[NAME]"),
     N_("let in a player from another network"),
     .variant = TRUE},
    {"refuse",
     run_admit,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[NAME]"),
     N_("turn them away"),
     .variant = FALSE},
    {"subnets",
     run_subnets,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[SUBNET...|none]"),
     N_("let in players from these subnets without asking")},
    {NULL},
};
