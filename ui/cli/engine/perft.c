#include "src/common/error.h"
#include "src/common/terms.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { MAX_DEPTH = 20 }; /* deeper counts would not fit 64 bits */

gboolean run_perft(Invocation *invocation, GError **error)
{
    g_autofree char *name = NULL;
    int depth = -1;
    const GOptionEntry entries[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &name, N_("The game"), N_("GAME")},
        {"depth", 0, 0, G_OPTION_ARG_INT, &depth, N_("How many moves to look ahead"), "N"},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 0, error))
        return FALSE;
    if (!name || depth < 0 || depth > MAX_DEPTH)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --game, and a --depth from 0 to %d."),
                       MAX_DEPTH);

    const Game *game = terms_find_game(name, error);
    if (!game)
        return FALSE;
    if (!game->perft)
        return fail(error, _("There is no perft for %s."), _(game->title));

    Position start = position_start(game, game->size);
    printf("%" G_GUINT64_FORMAT "\n", game->perft(&start, depth));
    return TRUE;
}
