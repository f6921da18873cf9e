#include "src/command/table.h"

#include "engine/rules/game.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static gboolean run_help(Call *call)
{
    GString *text = g_string_new(NULL);
    const Command *command;
    for (gsize i = 0; (command = table_at(i)); i++)
        if (command->help)
            g_string_append_printf(text, "/%s%s%s — %s\n", command->name, command->usage ? " " : "",
                                   command->usage ? _(command->usage) : "", _(command->help));
    g_string_append(text, _("Games:"));
    for (gsize i = 0; game_at(i); i++)
        g_string_append_printf(text, " %s", game_at(i)->name);
    g_string_append_printf(text,
                           "\n%s colour=black|white|random clock=5+3 size=19 opening=swap2 "
                           "fouls=claim private=yes\n%s",
                           _("Options:"), _("Put a name with spaces in quotes."));
    call->reply = g_string_free(text, FALSE);
    return TRUE;
}

static const Command help_commands[] = {
    {"help", run_help, NULL, {ARGUMENT_TEXT}, 0, NULL, N_("show this list")},
    {NULL},
};

static const Command *const sections[] = {
    people_commands,   player_commands,  chat_commands,       challenge_commands, game_commands,
    computer_commands, library_commands, tournament_commands, network_commands,   stranger_commands,
    host_commands,     general_commands, help_commands,
};

const Command *table_at(gsize index)
{
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
        for (const Command *command = sections[i]; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

const Command *table_find(const char *name, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
        for (const Command *command = sections[i]; command->name; command++)
            if (g_ascii_strcasecmp(command->name, name) == 0)
                return command;
    g_autofree char *shown = text_force_name(name);
    return fail_null(error, _("There is no command /%s. Type /help for the list."), shown);
}
