#include "engine/rules/numbering.h"
#include "src/common/error.h"
#include "src/view/offline/engine.h"
#include "src/view/offline/search-options.h"
#include "ui/cli/board.h"
#include "ui/cli/engine/position-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_json(const Position *position, const Finding *finding)
{
    g_autoptr(json_t) json = finding_json(finding, position);
    print_json_line(json);
}

static void print_text(const Position *position, const Finding *finding)
{
    static const char *const proofs[] = {N_("Black (X) wins with best play."),
                                         N_("White (O) wins with best play."),
                                         N_("Best play leads to a draw.")};
    const SearchResult *result = &finding->result;
    gboolean win = finding->win;
    g_autofree char *board = board_draw_line(position, result->line, win ? result->line_length : 0);
    printf("%s\n", board);
    printf(_("Best move: %s\n"), action_token(position, result->action).text);
    printf(_("Score: %+.2f, at depth %d after %llu nodes in %.2f s\n"), result->score,
           result->depth, (unsigned long long)result->nodes, finding->seconds);
    if (result->proven == WINNER_NONE)
        printf(_("Chance of winning: %.0f%%\n"), result->chance * 100);
    else
        puts(_(proofs[result->proven]));

    fputs(win ? _("Winning line:") : _("Line:"), stdout);
    Position next = *position;
    for (int i = 0, last = 0; i < result->line_length; i++) {
        int number = move_number(&last, &next, result->line[i]);
        fputs(i ? "," : "", stdout);
        if (number)
            printf(" %d", number);
        printf(" %c %s", "XO"[next.turn], action_token(position, result->line[i]).text);
        position_apply(&next, result->line[i]);
    }
    putchar('\n');
}

gboolean run_analyse(Invocation *invocation, GError **error)
{
    g_auto(PositionOptions) options = {0};
    g_autofree char *time = NULL;
    SearchRequest request = search_options_default();
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"time", 0, 0, G_OPTION_ARG_STRING, &time, N_("How long to think"), N_("SECONDS")},
        {"depth", 0, 0, G_OPTION_ARG_INT, &request.depth, N_("How many moves to look ahead"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &request.threads,
         N_("How many threads to use (all cores)"), "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    Position position;
    position_options_add(&options, invocation->context);
    if (!subcommand_parse(invocation, entries, 0, error) ||
        !search_options_time(time, &request.seconds, error) ||
        !search_options_check(&request, error) ||
        !position_options_read(&options, &position, error))
        return FALSE;
    if (!time && !request.depth)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Say how long to think, with --time."));

    Finding finding;
    if (!offline_analyse(&position, &request, &finding, error))
        return FALSE;
    (json ? print_json : print_text)(&position, &finding);
    return TRUE;
}
