#include "src/view/offline/duel.h"
#include "src/common/error.h"
#include "src/view/offline/search-options.h"
#include "ui/cli/engine/position-options.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { MAX_GAMES = 1000000 };

static const double usual_seconds = 0.1;

static gboolean parse(Invocation *invocation, DuelOptions *options, GError **error)
{
    const GOptionEntry entries[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &options->position.game, N_("The game"), N_("GAME")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &options->position.size, N_("The size of the board"),
         "N"},
        {"opening", 0, 0, G_OPTION_ARG_STRING, &options->position.opening,
         N_("The opening protocol"), N_("NAME")},
        {"games", 0, 0, G_OPTION_ARG_INT, &options->games, N_("How many games to play"), "N"},
        {"sprt", 0, 0, G_OPTION_ARG_STRING, &options->sprt,
         N_("Stop once it is clear which of two leads in Elo is nearer the truth"), N_("LOW:HIGH")},
        {"time", 0, 0, G_OPTION_ARG_STRING, &options->time, N_("The time for a move (0.1)"),
         N_("SECONDS")},
        {"time2", 0, 0, G_OPTION_ARG_STRING, &options->second_time,
         N_("Another time for the second engine"), N_("SECONDS")},
        {"grace", 0, 0, G_OPTION_ARG_STRING, &options->grace,
         N_("How late a move may be before it loses (10)"), N_("SECONDS")},
        {"depth", 0, 0, G_OPTION_ARG_INT, &options->request.depth,
         N_("The depth for NBoard engines (chosen from the time)"), "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &options->request.threads,
         N_("How many threads each engine may use (1)"), "N"},
        {"openings", 0, 0, G_OPTION_ARG_FILENAME, &options->openings,
         N_("A list of openings (random ones)"), N_("FILE")},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &options->encoding,
         N_("The file’s character set, if it is not UTF-8"), N_("NAME")},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &options->seed,
         N_("Vary the random choices, and shuffle the list"), "N"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &options->save, N_("Write the games there, as SGF"),
         N_("FILE")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_("Print JSON"), NULL},
        {NULL},
    };
    g_option_context_set_description(
        invocation->context,
        _("An ENGINE is level:N, gtp:COMMAND, nboard:COMMAND or gomocup:COMMAND."));
    if (!subcommand_parse(invocation, entries, 2, error) ||
        !search_options_check(&options->request, error))
        return FALSE;
    return (options->games >= 1 && options->games <= MAX_GAMES) ||
           fail_as(error, PARLOUR_ERROR_USAGE, _("Give a number of --games from 1 to %d."),
                   MAX_GAMES);
}

static gboolean print(const char *lines)
{
    fputs(lines, stdout);
    fflush(stdout);
    return !ferror(stdout);
}

gboolean run_duel(Invocation *invocation, GError **error)
{
    g_auto(DuelOptions) options = {.request = {LEVEL_MAX, usual_seconds, .threads = 1}};
    return parse(invocation, &options, error) &&
           offline_duel(&options, invocation->words + 1, print, error);
}
