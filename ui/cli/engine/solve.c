#include "src/common/program.h"
#include "src/view/offline/engine.h"
#include "src/view/offline/search-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_json(const Solution *solution)
{
    g_autoptr(json_t) json = solution_json(solution);
    print_json_line(json);
}

static void print_text(const Solution *solution)
{
    printf(_("Line %3u: %-4s %+3ld %14llu nodes %9.3f s\n"), solution->line,
           solution->move ? solution->move : "-", solution->score,
           (unsigned long long)solution->nodes, solution->seconds);
    fflush(stdout);
}

static void report(const GError *why)
{
    program_report(why);
}

gboolean run_solve(Invocation *invocation, GError **error)
{
    SearchRequest request = search_options_default();
    gboolean json = FALSE;
    g_autofree char *encoding = NULL;
    const GOptionEntry entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
         N_("The file’s character set, if it is not UTF-8"), N_("NAME")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &request.threads,
         N_("How many threads to use (all cores)"), "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error) || !search_options_check(&request, error))
        return FALSE;
    const SolveHandlers handlers = {json ? print_json : print_text, report};
    return offline_solve(invocation->words[1], encoding, &request, &handlers, error);
}
