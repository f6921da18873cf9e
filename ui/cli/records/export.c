#include "src/app/records/stored-matches.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean run_export(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Look in this profile only"),
         N_("NAME")},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error))
        return FALSE;

    g_autofree char *record = stored_match_record(profile, invocation->words[1], error);
    if (record)
        puts(record);
    return record != NULL;
}
