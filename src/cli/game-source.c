#include "src/cli/game-source.h"

#include "src/common/error.h"
#include "src/common/program.h"
#include "src/match/terms.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    const GameSource *source;
    GameTaker take;
    gpointer data;
    guint taken, failed, skipped;
} Reading;

static gboolean read_hints(FileHints *hints, const char *game, GError **error)
{
    if (game && !(hints->game = terms_find_game(game, error)))
        return FALSE;
    if (hints->size < 0 || hints->size > BOARD_MAX_SIZE)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--size is at most %d, and positive."),
                       BOARD_MAX_SIZE);
    if (!hints->game || hints->size == 0)
        return TRUE;
    Terms terms = terms_default(hints->game);
    g_autofree char *size = g_strdup_printf("size=%d", hints->size);
    return terms_set_option(&terms, size, error);
}

static gboolean parse(GameSource *source, Invocation *invocation, const GOptionEntry *entries,
                      guint files, GError **error)
{
    g_autofree char *game = NULL;
    *source = (GameSource){0};
    const GOptionEntry shared[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &game, N_("The game, if the file does not say"),
         N_("GAME")},
        {"size", 0, 0, G_OPTION_ARG_INT, &source->hints.size,
         N_("The size of the board, if the file does not say"), "N"},
        {"number", 0, 0, G_OPTION_ARG_INT, &source->number, N_("Take only the Nth game"), "N"},
        {NULL},
    };
    g_option_context_add_main_entries(invocation->context, shared, GETTEXT_PACKAGE);
    if (!subcommand_parse(invocation, entries, files, error))
        return FALSE;
    if (!invocation->words[1])
        return fail_as(error, PARLOUR_ERROR_USAGE, _("An argument is missing. Try --help."));
    if (source->number < 0)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--number counts from 1."));
    source->path = invocation->words[1];
    return read_hints(&source->hints, game, error);
}

gboolean game_source_parse(GameSource *source, Invocation *invocation, const GOptionEntry *entries,
                           GError **error)
{
    return parse(source, invocation, entries, 1, error);
}

gboolean game_source_parse_several(GameSource *source, Invocation *invocation,
                                   const GOptionEntry *entries, GError **error)
{
    return parse(source, invocation, entries, ANY_OPERANDS, error);
}

static gboolean is_wanted(const Reading *reading, guint number)
{
    return reading->source->number == 0 || (guint)reading->source->number == number;
}

static void complain(const char *message)
{
    g_autoptr(GError) error = g_error_new_literal(PARLOUR_ERROR, PARLOUR_ERROR_FAILED, message);
    fflush(stdout);
    program_report(error);
}

static void on_game(const SavedGame *game, gpointer data)
{
    Reading *reading = data;
    g_autoptr(GError) error = NULL;
    if (!is_wanted(reading, game->number))
        return;
    if (reading->take(game, reading->data, &error)) {
        reading->taken++;
    } else {
        reading->failed++;
        complain(error->message);
    }
}

static void on_problem(const FileProblem *problem, gpointer data)
{
    Reading *reading = data;
    if (!is_wanted(reading, problem->game))
        return;
    ++*(problem->skipped ? &reading->skipped : &reading->failed);
    complain(problem->message);
}

gboolean game_source_read(const GameSource *source, GameTaker take, gpointer data, GError **error)
{
    Reading reading = {source, take, data};
    FileVisitor visitor = {on_game, on_problem, &reading};
    if (!gamefile_visit(source->path, &source->hints, &visitor, error))
        return FALSE;
    if (reading.taken > 0 && reading.failed == 0)
        return TRUE;

    guint left_out = reading.failed + reading.skipped;
    fflush(stdout);
    if (left_out == 0)
        return fail(error, _("The file has no game %d."), source->number);
    return fail(error, ngettext("%u game was left out.", "%u games were left out.", left_out),
                left_out);
}
