#include "src/app/library/import-words.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "ui/cli/records/game-source.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    Importer *importer;
    gboolean failed;
} Import;

static void write_waiting(Import *import)
{
    while (!import->failed && importer_has_waiting(import->importer)) {
        import->failed = !importer_write(import->importer);
        if (importer_has_waiting(import->importer))
            offline_library_give_way();
    }
}

/* While the next games are read and made ready, others have the database. */
static gboolean take_game(const SavedGame *game, gpointer data, GError **error)
{
    Import *import = data;
    if (!import->failed && importer_add(import->importer, game)) {
        write_waiting(import);
        offline_library_give_way();
    }
    return TRUE;
}

/* Of several files, each that fails is reported, and the rest are still read. */
static gboolean read_files(Import *import, GameSource *source, char **paths, GError **error)
{
    if (!paths[1])
        return game_source_read(source, take_game, import, error);
    guint flawed = 0;
    for (char **path = paths; *path && !import->failed; path++) {
        g_autoptr(GError) problem = NULL;
        source->path = *path;
        if (game_source_read(source, take_game, import, &problem))
            continue;
        flawed++;
        if (problem->domain == PARLOUR_ERROR) {
            g_autofree char *shown = g_filename_display_name(*path);
            g_prefix_error(&problem, "%s: ", shown);
        }
        program_report(problem);
    }
    return flawed == 0 || fail(error,
                               ngettext("%u file could not be read whole.",
                                        "%u files could not be read whole.", flawed),
                               flawed);
}

static void print_outcome(const ImportTally *tally, gboolean json)
{
    if (json) {
        g_autoptr(json_t) line = json_pack("{sI sI}", "added", (json_int_t)tally->added,
                                           "duplicates", (json_int_t)tally->duplicates);
        if (tally->filled)
            json_object_set_new(line, "filled", json_integer(tally->filled));
        if (tally->differing)
            json_object_set_new(line, "differing", json_integer(tally->differing));
        print_json_line(line);
    } else {
        g_autofree char *outcome = import_describe(tally);
        puts(outcome);
        fflush(stdout);
    }
}

gboolean run_import(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        selection_profile_option(&profile),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    GameSource source;
    if (!game_source_parse_several(&source, invocation, entries, error))
        return FALSE;
    g_autoptr(OfflineLibrary) library = offline_library_open(profile, LIBRARY_ADD, error);
    if (!library)
        return FALSE;

    store_widen_cache(library->store, TRUE);
    g_autofree char *title = import_title(invocation->words + 1);
    g_autoptr(Importer) importer = importer_new(library->store, title);
    Import import = {importer};
    g_autoptr(GError) problem = NULL;
    gboolean whole = read_files(&import, &source, invocation->words + 1, &problem);
    write_waiting(&import);
    if (importer_tally(importer)->id || json)
        print_outcome(importer_tally(importer), json);
    if (!offline_library_check(library, error))
        return FALSE;
    if (import.failed)
        return fail(error, _("There is not enough memory to store a game with its notes."));
    if (!whole)
        g_propagate_error(error, g_steal_pointer(&problem));
    return whole;
}
