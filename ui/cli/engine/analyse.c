#include "engine/rules/numbering.h"
#include "src/common/error.h"
#include "ui/cli/board.h"
#include "ui/cli/engine/position-options.h"
#include "ui/cli/engine/search-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* The colour is looked up after the action, which may be a swap. */
static gboolean is_proven_win(const Position *position, const SearchResult *result)
{
    Position next = *position;
    position_apply(&next, result->action);
    return result->proven == (Winner)position_holder(&next, position_actor(position));
}

static void print_json(const Position *position, const SearchResult *result, double seconds)
{
    g_autoptr(json_t) json = json_pack(
        "{ss sf sb so sf ss? sb si sI sf}", "move", action_token(position, result->action).text,
        "score", result->score, "win", is_proven_win(position, result), "line",
        json_actions(position, result->line, (guint)result->line_length), "chance", result->chance,
        "proven", result->proven == WINNER_NONE ? NULL : winner_word(result->proven), "exact",
        result->exact, "depth", result->depth, "nodes", (json_int_t)result->nodes, "seconds",
        seconds);
    print_json_line(json);
}

static void print_text(const Position *position, const SearchResult *result, double seconds)
{
    static const char *const proofs[] = {N_("Black (X) wins with best play."),
                                         N_("White (O) wins with best play."),
                                         N_("Best play leads to a draw.")};
    gboolean win = is_proven_win(position, result);
    g_autofree char *board = board_draw_line(position, result->line, win ? result->line_length : 0);
    printf("%s\n", board);
    printf(_("Best move: %s\n"), action_token(position, result->action).text);
    printf(_("Score: %+.2f, at depth %d after %llu nodes in %.2f s\n"), result->score,
           result->depth, (unsigned long long)result->nodes, seconds);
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
    if (position.winner != WINNER_NONE)
        return fail(error, _("The game is over, so there is no move to find."));

    g_auto(BuiltinEngine) builtin = {0};
    SearchResult result;
    double began = search_now();
    if (!builtin_engine_think(&builtin, &position, &request, &result, error))
        return FALSE;
    (json ? print_json : print_text)(&position, &result, search_now() - began);
    return TRUE;
}
