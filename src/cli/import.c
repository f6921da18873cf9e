#include "src/cli/game-source.h"
#include "src/cli/selection.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/lobby/library.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Between two writes, a running copy of Parlour gets its turn to store a move. */
enum { GAMES_PER_WRITE = 500, PAUSE_MICROSECONDS = 10000 };

typedef struct {
    Library *library;
    GPtrArray *waiting; /* of SavedGame */
    guint written, added;
} Import;

static void write_waiting(Import *import)
{
    GPtrArray *games = import->waiting;
    if (!import->library->trouble &&
        store_import(import->library->store, (SavedGame **)games->pdata, games->len,
                     &import->added))
        import->written += games->len;
    g_ptr_array_set_size(games, 0);
}

static gboolean take_game(const SavedGame *game, gpointer data, GError **error)
{
    Import *import = data;
    g_ptr_array_add(import->waiting, saved_game_copy(game));
    if (import->waiting->len == GAMES_PER_WRITE) {
        write_waiting(import);
        g_usleep(PAUSE_MICROSECONDS);
    }
    return TRUE;
}

/* Of several files, each that fails is reported, and the rest are still read. */
static gboolean read_files(Import *import, GameSource *source, char **paths, GError **error)
{
    if (!paths[1])
        return game_source_read(source, take_game, import, error);
    guint flawed = 0;
    for (char **path = paths; *path && !import->library->trouble; path++) {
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

static void print_outcome(const Import *import, gboolean json)
{
    if (json) {
        g_autoptr(json_t) line =
            json_pack("{sI sI}", "added", (json_int_t)import->added, "duplicates",
                      (json_int_t)(import->written - import->added));
        print_json_line(line);
    } else {
        g_autofree char *outcome = import_describe(import->added, import->written);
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
    g_autoptr(Library) library = library_open(profile, LIBRARY_ADD, error);
    if (!library)
        return FALSE;

    g_autoptr(GPtrArray) waiting = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    Import import = {library, waiting};
    g_autoptr(GError) problem = NULL;
    gboolean whole = read_files(&import, &source, invocation->words + 1, &problem);
    write_waiting(&import);
    if (import.written || json)
        print_outcome(&import, json);
    if (!library_check(library, error))
        return FALSE;
    if (!whole)
        g_propagate_error(error, g_steal_pointer(&problem));
    return whole;
}
