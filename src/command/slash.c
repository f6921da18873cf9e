#include "src/command/slash.h"

#include "src/app/chat/chat.h"
#include "src/command/arguments.h"
#include "src/command/table.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

/* A name of two words wins over its first. Moves `rest` past it. */
static const Command *read_name(const char **rest, GError **error)
{
    const char *line = *rest;
    gsize one = strcspn(line, " ");
    gsize two = line[one] ? one + 1 + strcspn(line + one + 1, " ") : one;
    g_autofree char *first = g_strndup(line, one), *both = g_strndup(line, two);
    const Command *command = table_find(both, NULL);
    *rest = line + (command ? two : one);
    *rest += **rest == ' ';
    return command ? command : table_find(first, error);
}

static gboolean is_last(const Command *command, int place)
{
    return place + 1 == MAX_ARGUMENTS || command->types[place + 1] == ARGUMENT_NONE;
}

/* Of char *. What the command has no place for becomes one argument too many. */
static GPtrArray *read_arguments(const Command *command, const char *rest, GError **error)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    for (int place = 0; *rest; place++) {
        if (is_last(command, place)) {
            gboolean as_typed =
                command->types[place] == ARGUMENT_TEXT || command->types[place] == ARGUMENT_NONE;
            g_ptr_array_add(arguments, as_typed ? g_strdup(rest) : arguments_all(rest));
            break;
        }
        char *word = arguments_next(&rest, error);
        if (!word)
            return NULL;
        g_ptr_array_add(arguments, word);
    }
    return g_steal_pointer(&arguments);
}

gboolean slash_input(App *app, Scope scope, const Key *key, const char *line, GError **error)
{
    if (strlen(line) > MAX_INPUT_LINE)
        return fail(error, _("A line can have at most %d bytes."), MAX_INPUT_LINE);
    g_autofree char *clean = text_clean(line);
    if (!*clean)
        return TRUE;
    if (clean[0] != '/' || clean[1] == '/')
        return chat_say(app->chat, scope, key, clean + (clean[0] == '/'), error);

    const char *rest = clean + 1;
    const Command *command = read_name(&rest, error);
    g_autoptr(GPtrArray) arguments = command ? read_arguments(command, rest, error) : NULL;
    if (!arguments)
        return FALSE;
    Request request = {command->name};
    for (guint i = 0; i < arguments->len; i++)
        request.arguments[i] = arguments->pdata[i];

    g_autofree char *reply = NULL;
    gboolean done = command_run(app, AUDIENCE_OWNER, &request, &reply, error);
    if (reply)
        chat_reply(app->chat, scope, key, reply);
    return done;
}

char *slash_text(const Request *request)
{
    const Command *command = table_find(request->name, NULL);
    GString *line = g_string_new("/");
    g_string_append(line, request->name);
    for (int i = 0; i < MAX_ARGUMENTS && request->arguments[i] && *request->arguments[i]; i++) {
        g_autofree char *word = command && command->types[i] == ARGUMENT_TEXT
                                    ? g_strdup(request->arguments[i])
                                    : arguments_quote(request->arguments[i]);
        g_string_append_printf(line, " %s", word);
    }
    return g_string_free(line, FALSE);
}
