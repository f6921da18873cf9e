#include "src/ai/server/server.h"
#include "src/common/error.h"
#include "ui/cli/engine/search-options.h"
#include "ui/cli/subcommand.h"

#include <errno.h>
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
    Protocol protocol = name ? protocol_find(span_of(name)) : PROTOCOL_NONE;
    if (protocol == PROTOCOL_NONE)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --protocol gtp, nboard or gomocup."));

    g_autoptr(Server) server = server_new(protocol, &limits, stdout);
    char chunk[BUFSIZ];
    gssize count;
    while ((count = read(STDIN_FILENO, chunk, sizeof chunk)) != 0) {
        if (count < 0 && errno != EINTR)
            return fail(error, _("Cannot read the input: %s"), g_strerror(errno));
        if (count > 0 && !server_feed(server, (Span){chunk, chunk + count}))
            break;
    }
    return TRUE;
}
