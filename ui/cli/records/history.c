#include "src/session/record.h"
#include "ui/cli/records/matches.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_json(const Match *match, gpointer data)
{
    g_autoptr(json_t) summary = record_summary(match);
    print_json_line(summary);
}

static void print_text(const Match *match, gpointer data)
{
    g_autofree char *line = matches_describe(match);
    puts(line);
}

gboolean run_history(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Look in this profile only"),
         N_("NAME")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    return subcommand_parse(invocation, entries, 0, error) &&
           matches_read(profile, "", json ? print_json : print_text, NULL, error);
}
