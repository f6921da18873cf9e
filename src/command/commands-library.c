/* The library, and the opened file. None is for guests. */
#include "engine/formats/charset.h"
#include "src/app/library/import-words.h"
#include "src/app/library/library.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/common/terms.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

typedef enum { OPEN_TO_LOOK, OPEN_IN_CHARSET, OPEN_TO_IMPORT } OpenMode;

static Imports *imports_of(const Call *call)
{
    return library_imports(call->app->library);
}

static Opener *opener_of(const Call *call)
{
    return library_opener(call->app->library);
}

/* Of gint64. People give the starts of ids; a view's list gives "@" and then its rows. */
static GArray *chosen_games(const Call *call)
{
    const char *text = call->arguments[0];
    g_auto(GStrv) words = g_strsplit(text + (*text == '@'), " ", -1);
    if (*text != '@')
        return library_find_ids(call->app->library, words, call->error);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(gint64));
    for (char **word = words; *word; word++) {
        gint64 row;
        if (!g_ascii_string_to_signed(*word, 10, 1, G_MAXINT64, &row, NULL))
            break;
        g_array_append_val(rows, row);
    }
    if (rows->len > 0 && !words[rows->len])
        return g_steal_pointer(&rows);
    call_fail_usage(call);
    return NULL;
}

static gboolean may_delete(Call *call)
{
    g_autoptr(GArray) rows = chosen_games(call);
    return rows && library_may_delete(call->app->library, rows, call->error);
}

static gboolean run_delete(Call *call)
{
    g_autoptr(GArray) rows = chosen_games(call);
    return rows && library_delete_games(call->app->library, rows, call->error) &&
           call_reply(call,
                      ngettext("%u game was deleted. /undelete undoes this.",
                               "%u games were deleted. /undelete undoes this.", rows->len),
                      rows->len);
}

static gboolean may_undelete(Call *call)
{
    return library_may_undo_deletion(call->app->library, call->error);
}

static gboolean run_undelete(Call *call)
{
    guint games = library_undoable_games(call->app->library);
    return library_undo_deletion(call->app->library, call->error) &&
           call_reply(call, ngettext("%u game was restored.", "%u games were restored.", games),
                      games);
}

static gboolean run_dismiss_deletions(Call *call)
{
    library_dismiss_deletions(call->app->library);
    return TRUE;
}

static gboolean may_import(Call *call)
{
    return imports_check_idle(imports_of(call), call->error);
}

static gboolean run_import(Call *call)
{
    return imports_add_file(imports_of(call), call->arguments[0], call->error);
}

static gboolean run_stop_import(Call *call)
{
    imports_stop(imports_of(call));
    return TRUE;
}

static gboolean may_undo_import(Call *call)
{
    return imports_may_undo(imports_of(call), call->error);
}

static gboolean run_undo_import(Call *call)
{
    return imports_undo(imports_of(call), call->error);
}

static gboolean run_dismiss_import(Call *call)
{
    imports_dismiss(imports_of(call));
    return TRUE;
}

/* A path need not be text, so each is escaped as in a URI, with spaces between. The character set
 * is for files that leave theirs in doubt, or with OPEN_IN_CHARSET for all. */
static gboolean run_open(Call *call)
{
    g_auto(GStrv) paths = g_strsplit(call->arguments[0], " ", -1);
    for (char **path = paths; *path; path++) {
        char *plain = g_uri_unescape_string(*path, NULL);
        if (!plain)
            return call_fail_usage(call);
        g_free(*path);
        *path = plain;
    }
    OpenMode mode = call->command->variant;
    g_autofree char *title = import_title(paths);
    Source source = {title, paths};
    if (*call->arguments[1] && charset_is_known(call->arguments[1])) {
        source.encoding = (char *)call->arguments[1];
        source.overrule = mode == OPEN_IN_CHARSET;
    }
    opener_open(opener_of(call), &source, mode == OPEN_TO_IMPORT);
    return TRUE;
}

static gboolean run_open_text(Call *call)
{
    g_autofree char *title = text_clean(call->arguments[0]);
    g_autoptr(GBytes) text = g_bytes_new(call->arguments[1], strlen(call->arguments[1]));
    opener_open(opener_of(call), &(Source){title, .text = text}, FALSE);
    return TRUE;
}

static const Reading *opened(const Call *call)
{
    return opener_status(opener_of(call)).reading;
}

static gboolean may_reread(Call *call)
{
    return opened(call) || fail(call->error, _("There is no game to show"));
}

/* With no game, it is guessed. */
static gboolean run_read_as(Call *call)
{
    Source source = opened(call)->source;
    const Game *game =
        *call->arguments[0] ? terms_find_game(call->arguments[0], call->error) : NULL;
    gint64 size = call->numbers[1];
    if (*call->arguments[0] && !game)
        return FALSE;
    if (game && (size < game->min_size || size > game->max_size))
        return call_fail_usage(call);
    source.game = game;
    source.size = game ? (int)size : 0;
    opener_open(opener_of(call), &source, FALSE);
    return TRUE;
}

static gboolean run_read_in(Call *call)
{
    if (!charset_is_known(call->arguments[0]))
        return call_fail_usage(call);
    Source source = opened(call)->source;
    source.encoding = (char *)call->arguments[0];
    opener_open(opener_of(call), &source, FALSE);
    return TRUE;
}

static gboolean may_add(Call *call)
{
    return may_reread(call) && may_import(call);
}

static gboolean run_add(Call *call)
{
    const Reading *reading = opened(call);
    return imports_add(imports_of(call), reading->games, reading->source.title, call->error);
}

static gboolean run_close(Call *call)
{
    opener_close(opener_of(call));
    return TRUE;
}

const Command library_commands[] = {
    {"import",
     run_import,
     may_import,
     {ARGUMENT_WORD},
     1,
     N_("FILE"),
     N_("add the games in a file to the library")},
    {"undo-import", run_undo_import, may_undo_import, .help = N_("undo the last import")},
    {"delete",
     run_delete,
     may_delete,
     {ARGUMENT_TEXT},
     1,
     N_("ID..."),
     N_("delete games from the library")},
    {"undelete", run_undelete, may_undelete, .help = N_("undo the last deletion")},

    {"library stop-import", run_stop_import},
    {"library dismiss-import", run_dismiss_import},
    {"library dismiss-deletions", run_dismiss_deletions},
    {"library open", run_open, NULL, {ARGUMENT_WORD, ARGUMENT_WORD}, 1, .variant = OPEN_TO_LOOK},
    {"library open-in",
     run_open,
     NULL,
     {ARGUMENT_WORD, ARGUMENT_WORD},
     2,
     .variant = OPEN_IN_CHARSET},
    {"library open-to-import",
     run_open,
     NULL,
     {ARGUMENT_WORD, ARGUMENT_WORD},
     1,
     .variant = OPEN_TO_IMPORT},
    {"library open-text", run_open_text, NULL, {ARGUMENT_WORD, ARGUMENT_TEXT}, 1},
    {"library read-as", run_read_as, may_reread, {ARGUMENT_WORD, ARGUMENT_NUMBER}},
    {"library read-in", run_read_in, may_reread, {ARGUMENT_WORD}, 1},
    {"library add", run_add, may_add},
    {"library close", run_close},
    {NULL},
};
