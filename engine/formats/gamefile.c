#include "engine/formats/load.h"
#include "engine/formats/memory.h"
#include "engine/formats/types/recognise.h"

#include <glib/gi18n.h>

typedef struct {
    GameFile *file;
    gsize unchecked; /* bytes kept since memory was last asked for */
    gboolean full;
} Keeper;

static Span span_of_bytes(const void *data, gsize size)
{
    return size ? (Span){data, (const char *)data + size} : span_of("");
}

static gboolean name_file(const char *path, GError **error)
{
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, _("Cannot read %s: "), shown);
    return FALSE;
}

static gboolean read_path(const char *path, Draft *draft, GBytes **sample, GError **error)
{
    if (!draft->hints.path && !g_str_equal(path, "-"))
        draft->hints.path = path;
    g_autoptr(GBytes) bytes = load_file(path, GAMEFILE_MAX_BYTES, error);
    return bytes &&
           recognise_and_read(span_of_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
                              draft, sample, error);
}

gboolean gamefile_visit(const char *path, const FileHints *hints, const FileVisitor *visitor,
                        GError **error)
{
    g_autoptr(Draft) draft = draft_new(hints, visitor);
    return read_path(path, draft, NULL, error) || name_file(path, error);
}

static void keep_game(const SavedGame *game, gpointer data)
{
    enum { BATCH = 4 * 1024 * 1024, LARGEST_PLAIN_GAME = 10 * 1024 };
    Keeper *keeper = data;
    GPtrArray *games = keeper->file->games;
    keeper->unchecked += LARGEST_PLAIN_GAME + notes_size(game->facts.tags) +
                         (game->tree ? game_tree_bytes(game->tree) : 0);
    if (keeper->unchecked > BATCH) {
        keeper->unchecked = 0;
        keeper->full = !memory_allows(BATCH + 2 * sizeof(gpointer) * games->len);
    }
    if (!keeper->full)
        g_ptr_array_add(games, saved_game_copy(game));
}

static void keep_problem(const FileProblem *problem, gpointer data)
{
    GameFile *file = ((Keeper *)data)->file;
    if (file->left_out++ >= GAMEFILE_MAX_PROBLEMS)
        return;
    FileProblem *copy = g_memdup2(problem, sizeof *problem);
    copy->message = g_strdup(problem->message);
    g_ptr_array_add(file->problems, copy);
}

static void free_problem(gpointer data)
{
    FileProblem *problem = data;
    g_free(problem->message);
    g_free(problem);
}

static void keep_warning(const FileWarning *warning, gpointer data)
{
    FileWarning *copy = g_memdup2(warning, sizeof *warning);
    copy->message = g_strdup(warning->message);
    g_ptr_array_add(((Keeper *)data)->file->warnings, copy);
}

static void free_warning(gpointer data)
{
    FileWarning *warning = data;
    g_free(warning->message);
    g_free(warning);
}

/* Reads `path`, or `bytes` if that is NULL. */
static GameFile *collect(const char *path, Span bytes, const FileHints *hints, GError **error)
{
    g_autoptr(GameFile) file = g_new0(GameFile, 1);
    file->games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    file->problems = g_ptr_array_new_with_free_func(free_problem);
    file->warnings = g_ptr_array_new_with_free_func(free_warning);
    Keeper keeper = {file};
    FileVisitor visitor = {keep_game, keep_problem, &keeper, keep_warning};
    g_autoptr(Draft) draft = draft_new(hints, &visitor);
    draft->stop = &keeper.full;
    if (!(path ? read_path(path, draft, &file->sample, error)
               : recognise_and_read(bytes, draft, &file->sample, error)))
        return NULL;
    if (keeper.full) {
        load_refuse_memory(error);
        return NULL;
    }
    file->guessed = draft->hints_count;
    return g_steal_pointer(&file);
}

GameFile *gamefile_read(const void *data, gsize size, const FileHints *hints, GError **error)
{
    return collect(NULL, span_of_bytes(data, size), hints, error);
}

GameFile *gamefile_open(const char *path, const FileHints *hints, GError **error)
{
    GameFile *file = collect(path, span_of(""), hints, error);
    if (!file)
        name_file(path, error);
    return file;
}

void gamefile_free(GameFile *file)
{
    if (!file)
        return;
    g_ptr_array_unref(file->games);
    g_ptr_array_unref(file->problems);
    g_ptr_array_unref(file->warnings);
    g_bytes_unref(file->sample);
    g_free(file);
}
