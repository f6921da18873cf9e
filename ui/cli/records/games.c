#include "engine/formats/gamefile.h"
#include "src/common/error.h"
#include "src/view/library/game-json.h"
#include "src/view/library/game-text.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    gboolean json, sgf;
    int limit;
} Form;

static void print_game(const LibraryGame *game, const Form *form, GameJson *json)
{
    if (form->sgf) {
        g_autofree char *sgf = writer_write(writer_find("sgf"), game->saved, NULL);
        fputs(sgf, stdout);
    } else if (form->json) {
        puts(game_json_of_library(json, game));
    } else {
        g_autoptr(GString) text = g_string_new(NULL);
        game_text_listed(text, game);
        puts(text->str);
    }
}

static gboolean print_games(const OfflineLibrary *library, const GArray *rows, const Form *form,
                            GError **error)
{
    g_autoptr(GameJson) json = game_json_new();
    gboolean whole = TRUE;
    for (guint i = 0; i < MIN(rows->len, (guint)form->limit); i++) {
        gint64 row = g_array_index(rows, gint64, i);
        g_autoptr(LibraryGame) game = form->sgf || form->json
                                          ? store_library_game(library->store, row)
                                          : store_library_summary(library->store, row);
        if (game)
            print_game(game, form, json);
        whole &= game != NULL;
    }
    return offline_library_check(library, error) &&
           (whole || fail(error, _("Some stored games could not be read.")));
}

gboolean run_games(Invocation *invocation, GError **error)
{
    g_auto(Selection) selection = {0};
    Form form = {.limit = G_MAXINT};
    const GOptionEntry entries[] = {
        {"deleted", 0, 0, G_OPTION_ARG_NONE, &selection.filter.deleted,
         N_("List the deleted games that can be restored"), NULL},
        {"limit", 0, 0, G_OPTION_ARG_INT, &form.limit, N_("Only the newest N games"), "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &form.json, N_("Print JSON"), NULL},
        {"sgf", 0, 0, G_OPTION_ARG_NONE, &form.sgf, N_("Print the games as an SGF file"), NULL},
        {NULL},
    };
    if (!selection_parse(&selection, invocation, entries, error))
        return FALSE;
    if (form.limit < 1)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--limit is at least 1."));
    if (form.json && form.sgf)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Give either --json or --sgf."));

    g_autoptr(OfflineLibrary) library =
        offline_library_open(selection.profile, LIBRARY_READ, error);
    g_autoptr(GArray) rows = library ? selection_rows(&selection, library, error) : NULL;
    return rows && print_games(library, rows, &form, error);
}
