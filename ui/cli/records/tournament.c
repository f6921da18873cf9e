#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/options.h"
#include "src/view/tournament/lines.h"
#include "src/view/tournament/report.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean print_list(const char *profile, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean whole = stored_tournaments_list(profile, text, error);
    fputs(text->str, stdout);
    return whole;
}

gboolean run_tournament(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL, *format = NULL;
    g_auto(GStrv) names = NULL;
    const GOptionEntry entries[] = {
        {"to", 0, 0, G_OPTION_ARG_STRING, &format,
         N_("csv or html for the standings; sgf or pgn for the games"), "csv|html|sgf|pgn"},
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Look in this profile only"),
         N_("NAME")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &names},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 0, error) ||
        !app_options_check_profile(profile, error))
        return FALSE;
    if (format && (!names || !report_find(format)))
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("Name a tournament, and give --to csv, html, sgf or pgn."));

    if (!names)
        return print_list(profile, error);
    g_autofree char *words = g_strjoinv(" ", names), *wanted = text_force_name(words);
    g_autofree char *text = stored_tournament_text(profile, wanted, format, error);
    if (text)
        fputs(text, stdout);
    return text != NULL;
}
