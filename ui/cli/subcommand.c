#include "ui/cli/subcommand.h"

#include "src/common/error.h"
#include "src/view/offline/output.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean subcommand_parse(Invocation *invocation, const GOptionEntry *entries, guint operands,
                          GError **error)
{
    g_option_context_add_main_entries(invocation->context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(invocation->context, &invocation->words, error))
        return FALSE;

    guint given = g_strv_length(invocation->words) - 1;
    if (given > operands)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("“%s” is one argument too many. Try --help."),
                       invocation->words[operands + 1]);
    if (given < operands && operands != ANY_OPERANDS)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("An argument is missing. Try --help."));
    return TRUE;
}

void print_json_line(const json_t *json)
{
    g_autofree char *text = json_line(json);
    fputs(text, stdout);
    fflush(stdout);
}
