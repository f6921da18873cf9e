#include "src/command/command.h"

#include "src/app/roster/roster.h"
#include "src/command/table.h"
#include "src/common/error.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

/* `absent` comes to own the players who are not here. */
static gboolean read_player(Call *call, int place, GPtrArray *absent)
{
    const char *name = call->arguments[place];
    const GPtrArray *players = roster_players(call->app->roster);
    if (call->command->types[place] == ARGUMENT_KNOWN_PLAYER &&
        !roster_resolve(players, name, NULL)) {
        GPtrArray *known = roster_known_as(call->app->roster, name);
        g_ptr_array_add(absent, known);
        players = known->len ? known : players;
    }
    call->players[place] = call_find_player(call, players, name);
    return call->players[place] != NULL;
}

static gboolean read_argument(Call *call, int place, GPtrArray *absent)
{
    const char *text = call->arguments[place];
    gint64 *number = &call->numbers[place];
    switch (call->command->types[place]) {
    case ARGUMENT_NONE:
        return call_fail_usage(call);
    case ARGUMENT_PLAYER:
    case ARGUMENT_KNOWN_PLAYER:
        return read_player(call, place, absent);
    case ARGUMENT_SWITCH:
        *number = setting_choice(SETTING_SOUND, text);
        return *number >= 0 || call_fail_usage(call);
    case ARGUMENT_NUMBER:
        return g_ascii_string_to_signed(text, 10, 0, G_MAXINT64, number, NULL) ||
               call_fail_usage(call);
    case ARGUMENT_ID:
        return hex_decode(text, &call->ids[place], HASH_SIZE) || call_fail_usage(call);
    default:
        return TRUE;
    }
}

/* Does all that comes before run(). */
static gboolean prepare(Call *call, Audience asker, const Request *request, gboolean whole,
                        GPtrArray *absent)
{
    call->command = table_find(request->name, call->error);
    if (!call->command)
        return FALSE;
    /* A guest's player has no owner, whichever view asks. */
    call->asker = settings_is_guest(call->app->settings) ? AUDIENCE_GUESTS : asker;
    if (call->asker == AUDIENCE_GUESTS && call->command->audience != AUDIENCE_GUESTS)
        return fail(call->error, _("Only the owner of this computer can do that."));

    for (int i = 0; i < MAX_ARGUMENTS; i++) {
        call->arguments[i] = request->arguments[i] ? request->arguments[i] : "";
        call->numbers[i] = -1;
        if (whole && i < call->command->required && !*call->arguments[i])
            return call_fail_usage(call);
    }
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        if (*call->arguments[i] && !read_argument(call, i, absent))
            return FALSE;
    return !call->command->may || call->command->may(call);
}

static GPtrArray *new_absent(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

gboolean command_may(App *app, Audience asker, const Request *request, GError **error)
{
    g_autoptr(GPtrArray) absent = new_absent();
    return prepare(&(Call){app, .error = error}, asker, request, FALSE, absent);
}

gboolean command_run(App *app, Audience asker, const Request *request, char **reply, GError **error)
{
    g_autoptr(GPtrArray) absent = new_absent();
    Call call = {app, .error = error};
    gboolean done = prepare(&call, asker, request, TRUE, absent) && call.command->run(&call);
    if (reply)
        *reply = done ? g_steal_pointer(&call.reply) : NULL;
    g_free(call.reply);
    return done;
}

const char *command_name_at(gsize index)
{
    const Command *command = table_at(index);
    return command ? command->name : NULL;
}

const char *command_word_at(gsize index)
{
    const Command *command;
    for (gsize i = 0; (command = table_at(i)); i++)
        if (command->help && !strchr(command->name, ' ') && index-- == 0)
            return command->name;
    return NULL;
}
