#include "src/view/offline/engine.h"
#include "src/view/offline/search-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <unistd.h>

gboolean run_engine(Invocation *invocation, GError **error)
{
    g_autofree char *name = NULL, *time = NULL;
    SearchRequest limits = search_options_default();
    const GOptionEntry entries[] = {
        {"protocol", 0, 0, G_OPTION_ARG_STRING, &name, N_("The protocol"), "gtp|nboard|gomocup"},
        {"level", 0, 0, G_OPTION_ARG_INT, &limits.level, N_("How well to play (8)"), "1-8"},
        {"time", 0, 0, G_OPTION_ARG_STRING, &time, N_("The most time for a move"), N_("SECONDS")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &limits.threads,
         N_("How many threads to use (all cores)"), "N"},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 0, error) ||
        !search_options_time(time, &limits.seconds, error) || !search_options_check(&limits, error))
        return FALSE;
    return offline_serve(name, &limits, STDIN_FILENO, stdout, error);
}
