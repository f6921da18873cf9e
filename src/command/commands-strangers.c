/* The commands about players from other networks. */
#include "src/app/app.h"
#include "src/app/network/strangers.h"
#include "src/app/roster/roster.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

static const Player *choose(const Call *call, const GPtrArray *waiting)
{
    const char *name = call->arguments[0];
    if (waiting->len == 0)
        return fail_null(call->error, _("Nobody is waiting to be let in."));
    for (guint i = 0; i < waiting->len; i++) {
        const Player *player = waiting->pdata[i];
        if (g_str_equal(name, key_hex(&player->key).text) || (!*name && waiting->len == 1))
            return player;
    }
    if (*name)
        return roster_resolve(waiting, name, call->error);
    g_autofree char *labels = call_list_labels(waiting);
    return fail_null(call->error, _("Several are waiting. Say which one: %s."), labels);
}

static gboolean may_answer(Call *call)
{
    g_autoptr(GPtrArray) waiting = network_strangers(call->app->network);
    return choose(call, waiting) != NULL;
}

static gboolean run_answer(Call *call)
{
    gboolean admit = call->command->variant;
    Network *network = call->app->network;
    g_autoptr(GPtrArray) waiting = network_strangers(network);
    const Player *player = choose(call, waiting);
    return (admit ? network_admit : network_refuse)(network, &player->key, call->error) &&
           call_reply(call, admit ? _("%s is let in.") : _("%s is turned away."), player->label);
}

static gboolean may_set_subnets(Call *call)
{
    return !*call->arguments[0] ||
           settings_check_unlocked(call->app->settings, SETTING_SUBNETS, call->error);
}

static gboolean run_subnets(Call *call)
{
    const char *typed = call->arguments[0];
    const char *wanted = g_ascii_strcasecmp(typed, "none") == 0 ? "" : typed;
    if (*typed && !network_admit_subnets(call->app->network, wanted, call->error))
        return FALSE;
    call->reply = network_describe_subnets(call->app->network);
    return TRUE;
}

/* clang-format off */
const Command stranger_commands[] = {
    {"admit", run_answer, may_answer, {ARGUMENT_WORD}, 0,
     N_("[NAME]"), N_("let in a player from another network"), .variant = TRUE},
    {"refuse", run_answer, may_answer, {ARGUMENT_WORD}, 0,
     N_("[NAME]"), N_("turn them away"), .variant = FALSE},
    {"subnets", run_subnets, may_set_subnets, {ARGUMENT_TEXT}, 0,
     N_("[SUBNET...|none]"), N_("let in players from these subnets without asking")},
    {NULL},
};
/* clang-format on */
