#include "ui/cli/records/game-source.h"

#include "engine/formats/charset.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/common/terms.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { MOST_LISTED = 20 };
typedef enum { KIND_ILLEGAL, KIND_UNREADABLE, KIND_SKIPPED, KINDS } Kind;

typedef struct {
    const GameSource *source;
    GameTaker take;
    gpointer data;
    guint taken, failed, skipped;
    guint unlisted[KINDS]; /* of those left out, past the first few */
} Reading;

static gboolean read_hints(FileHints *hints, const char *game, const char *encoding, GError **error)
{
    if (encoding && !charset_is_known(encoding))
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("This system knows no such --encoding. iconv --list prints their names."));
    hints->encoding = g_intern_string(encoding);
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
    g_autofree char *game = NULL, *encoding = NULL;
    *source = (GameSource){0};
    const GOptionEntry shared[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &game, N_("The game, if the file does not say"),
         N_("GAME")},
        {"size", 0, 0, G_OPTION_ARG_INT, &source->hints.size,
         N_("The size of the board, if the file does not say"), "N"},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
         N_("The file’s character set, if it is not UTF-8"), N_("NAME")},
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
    return read_hints(&source->hints, game, encoding, error);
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

void game_source_warn(const char *message)
{
    g_autoptr(GError) error = g_error_new_literal(PARLOUR_ERROR, PARLOUR_ERROR_FAILED, message);
    fflush(stdout);
    program_report(error);
}

/* Reports the first few games that are left out, and counts the rest. */
static void leave_out(Reading *reading, Kind kind, const char *message)
{
    if (reading->failed + reading->skipped < MOST_LISTED)
        game_source_warn(message);
    else
        reading->unlisted[kind]++;
    ++*(kind == KIND_SKIPPED ? &reading->skipped : &reading->failed);
}

static char *describe_unlisted(Kind kind, guint count)
{
    if (kind == KIND_ILLEGAL)
        return g_strdup_printf(ngettext("%u more game has an illegal move.",
                                        "%u more games have an illegal move.", count),
                               count);
    if (kind == KIND_UNREADABLE)
        return g_strdup_printf(ngettext("%u more game cannot be read or written.",
                                        "%u more games cannot be read or written.", count),
                               count);
    return g_strdup_printf(
        ngettext("%u more game was skipped.", "%u more games were skipped.", count), count);
}

static void sum_up(const Reading *reading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (Kind kind = 0; kind < KINDS; kind++) {
        guint count = reading->unlisted[kind];
        g_autofree char *sentence = count ? describe_unlisted(kind, count) : NULL;
        if (sentence)
            g_string_append_printf(text, "%s ", sentence);
    }
    if (text->len > 0)
        game_source_warn(g_string_append(text, _("--number N gives the cause for game N."))->str);
}

static void on_warning(const FileWarning *warning, gpointer data)
{
    static const char *const advice[WARNING_KINDS] = {
        [WARNING_CHARSET] = N_("Name the right one with --encoding, such as shift_jis, gbk or "
                               "windows-1251."),
        [WARNING_ASSUMED] = N_("To choose, give --game and --size."),
    };
    g_autofree char *message = g_strjoin(
        " ", warning->message, advice[warning->kind] ? _(advice[warning->kind]) : NULL, NULL);
    game_source_warn(message);
}

static void on_game(const SavedGame *game, gpointer data)
{
    Reading *reading = data;
    g_autoptr(GError) error = NULL;
    if (!is_wanted(reading, game->number))
        return;
    if (reading->take(game, reading->data, &error))
        reading->taken++;
    else
        leave_out(reading, KIND_UNREADABLE, error->message);
}

static void on_problem(const FileProblem *problem, gpointer data)
{
    Reading *reading = data;
    if (!is_wanted(reading, problem->game))
        return;
    Kind kind = problem->move ? KIND_ILLEGAL : KIND_UNREADABLE;
    leave_out(reading, problem->skipped ? KIND_SKIPPED : kind, problem->message);
}

gboolean game_source_read(const GameSource *source, GameTaker take, gpointer data, GError **error)
{
    Reading reading = {source, take, data};
    FileVisitor visitor = {on_game, on_problem, &reading, on_warning};
    if (!gamefile_visit(source->path, &source->hints, &visitor, error))
        return FALSE;
    sum_up(&reading);
    if (reading.taken > 0 && reading.failed == 0)
        return TRUE;

    guint left_out = reading.failed + reading.skipped;
    fflush(stdout);
    if (left_out == 0)
        return fail(error, _("The file has no game %d."), source->number);
    return fail(error, ngettext("%u game was left out.", "%u games were left out.", left_out),
                left_out);
}
