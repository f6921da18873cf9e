#include "src/command/call.h"

#include "src/app/roster/roster.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

gboolean call_reply(Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    call->reply = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return TRUE;
}

#define REPORTER_KEY "parlour-reporter"

void call_set_reporter(App *app, Reporter reporter)
{
    g_object_set_data_full(G_OBJECT(app), REPORTER_KEY, g_memdup2(&reporter, sizeof reporter),
                           g_free);
}

gboolean call_report(Call *call)
{
    const Reporter *reporter = g_object_get_data(G_OBJECT(call->app), REPORTER_KEY);
    g_return_val_if_fail(reporter, TRUE);
    call->reply = (*reporter)(call);
    return call->reply != NULL;
}

gboolean call_fail_usage(const Call *call)
{
    const Command *command = call->command;
    return fail(call->error, _("Type it like this: /%s %s"), command->name,
                command->usage ? _(command->usage) : "");
}

const Player *call_find_player(Call *call, const GPtrArray *players, const char *name)
{
    const Player *player = roster_resolve(players, name, call->error);
    const Player *self = roster_self(call->app->roster);
    if (!player && players == roster_players(call->app->roster) && g_str_equal(name, self->name) &&
        call->error && !strchr(self->label, '#')) {
        g_clear_error(call->error);
        return fail_null(call->error, _("%s is you."), name);
    }
    return player;
}

char *call_list_labels(const GPtrArray *players)
{
    GString *labels = g_string_new(NULL);
    for (guint i = 0; i < players->len; i++)
        g_string_append_printf(labels, "%s%s", i ? ", " : "",
                               ((const Player *)players->pdata[i])->label);
    return g_string_free(labels, FALSE);
}

gboolean call_switch(const Call *call, gboolean now)
{
    return call->numbers[0] < 0 ? !now : call->numbers[0] == 1;
}
