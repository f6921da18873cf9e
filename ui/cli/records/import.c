#include "src/app/library/import-words.h"
#include "src/app/records/offline-changes.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "ui/cli/records/game-source.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean take_game(const SavedGame *game, gpointer import, GError **error)
{
    offline_import_add(import, game);
    return TRUE;
}

/* Of several files, each that fails is reported, and the rest are still read. */
static gboolean read_files(OfflineImport *import, GameSource *source, char **paths, GError **error)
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

    OfflineImport import = offline_import_begin(library, invocation->words + 1);
    g_autoptr(GError) problem = NULL;
    gboolean whole = read_files(&import, &source, invocation->words + 1, &problem);
    ImportTally tally;
    gboolean written = offline_import_end(&import, &tally, error);
    if (tally.id || json)
        print_outcome(&tally, json);
    if (!written)
        return FALSE;
    if (!whole)
        g_propagate_error(error, g_steal_pointer(&problem));
    return whole;
}
