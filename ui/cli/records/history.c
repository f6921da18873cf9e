/* `history` and `verify`. */
#include "src/app/records/stored-matches.h"
#include "src/view/library/signed-game.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_json(const Match *match, gpointer data)
{
    g_autoptr(json_t) summary = signed_game_json(match);
    print_json_line(summary);
}

static void print_text(const Match *match, gpointer data)
{
    g_autofree char *line = signed_game_line(match);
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
           stored_matches_read(profile, "", json ? print_json : print_text, NULL, error);
}

static void print_verdict(const Match *match, gpointer data)
{
    g_autofree char *lines = signed_game_verdict(match);
    puts(lines);
}

gboolean run_verify(Invocation *invocation, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    return subcommand_parse(invocation, entries, 1, error) &&
           record_file_read(invocation->words[1], json ? print_json : print_verdict, NULL, error);
}
