#include "src/common/error.h"
#include "src/common/program.h"
#include "ui/cli/subcommand.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    gboolean (*run)(Invocation *invocation, GError **error);
    const char *summary, *operands;
} Subcommand;

static const Subcommand subcommands[] = {
    {"join", run_join, N_("Join the lobby, to play and chat")},
    {"games", run_games, N_("List or search the library of played and imported games"),
     N_("[ID...]")},
    {"import", run_import, N_("Add the games in files to the library"), N_("FILE...")},
    {"undo-import", run_undo_import, N_("Undo the latest import")},
    {"record", run_record, N_("Show your wins, losses and draws against a player"), N_("NAME")},
    {"delete", run_delete, N_("Delete games from the library"), N_("[ID...]")},
    {"restore", run_restore, N_("Undo the last deletion, or restore the chosen games"),
     N_("[ID...]")},
    {"history", run_history, N_("List stored games")},
    {"export", run_export, N_("Print the signed record of a stored game"), N_("MATCH")},
    {"verify", run_verify, N_("Check a signed record"), N_("FILE")},
    {"tournament", run_tournament, N_("List stored tournaments, or export one"), N_("[TITLE|ID]")},
    {"players", run_players, N_("List the players who have a profile on this computer")},
    {"save-profile", run_save_profile, N_("Back up a player’s key, settings and games as one file"),
     N_("FILE")},
    {"load-profile", run_load_profile, N_("Bring a player back from such a file"), N_("FILE")},
    {"show", run_show, N_("List the games in a game file"), N_("FILE")},
    {"convert", run_convert, N_("Print a game file in another format, or a board as a picture"),
     N_("FILE")},
    {"position", run_position, N_("Show a board and its legal moves")},
    {"analyse", run_analyse, N_("Find the best move in a position")},
    {"review", run_review, N_("Find the mistakes in a game"), N_("ID|FILE")},
    {"solve", run_solve, N_("Solve the endgames in an .obf file"), N_("FILE")},
    {"duel", run_duel, N_("Play a match between two engines"), N_("ENGINE ENGINE")},
    {"engine", run_engine, N_("Be an engine for another program")},
    {"perft", run_perft, N_("Count the lines of play to some depth")},
};

static void print_usage(FILE *stream)
{
    int width = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(subcommands); i++)
        width = MAX(width, (int)strlen(subcommands[i].name));

    fprintf(stream, "%s\n\n", _("Usage: parlour-cli COMMAND [OPTION...]"));
    for (gsize i = 0; i < G_N_ELEMENTS(subcommands); i++)
        fprintf(stream, "  %-*s  %s\n", width, subcommands[i].name, _(subcommands[i].summary));
    fprintf(stream, "\n%s\n", _("Each command lists its options with --help."));
}

static gboolean run(const Subcommand *subcommand, char **words, GError **error)
{
    g_autofree char *usage = g_strconcat("parlour-cli ", subcommand->name, NULL);
    g_autoptr(GOptionContext) context =
        g_option_context_new(subcommand->operands ? _(subcommand->operands) : NULL);
    g_option_context_set_summary(context, _(subcommand->summary));
    g_set_prgname(usage);

    Invocation invocation = {context, g_strdupv(words)};
    gboolean done = subcommand->run(&invocation, error);
    g_strfreev(invocation.words);
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        return fail(error, _("Cannot write the output: %s"), g_strerror(errno));
    return done;
}

static ExitStatus run_named(char **words)
{
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(subcommands); i++)
        if (g_str_equal(words[0], subcommands[i].name))
            return run(&subcommands[i], words, &error) ? EXIT_DONE : program_report(error);

    g_set_prgname("parlour-cli");
    error_set(&error, PARLOUR_ERROR_USAGE, _("There is no command “%s”. Try --help."), words[0]);
    return program_report(error);
}

/* Gomocup's managers look for programs named so, and give them no arguments. */
static ExitStatus run_as_pbrain(char **argv)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "engine", "--protocol=gomocup", NULL);
    g_strv_builder_addv(builder, (const char **)argv + 1);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return run_named(words);
}

int main(int argc, char **argv)
{
    program_init();
    g_autofree char *program = g_path_get_basename(argc ? argv[0] : "");
    if (g_str_has_prefix(program, "pbrain-") && g_strcmp0(argv[1], "--version") != 0)
        return run_as_pbrain(argv);
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    if (g_str_equal(argv[1], "--version")) {
        printf("parlour-cli %s\n", PACKAGE_VERSION);
        return EXIT_DONE;
    }
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h") ||
        g_str_equal(argv[1], "help")) {
        print_usage(stdout);
        return EXIT_DONE;
    }
    return run_named(argv + 1);
}
