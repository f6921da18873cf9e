#include "engine/formats/charset.h"
#include "engine/formats/formats.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The surer a format's marks, the earlier it is asked. */
static const FileReader *const readers[] = {
    &reader_wthor, &reader_renlib, &reader_psq, &reader_pgn,  &reader_ggf,
    &reader_sgf,   &reader_pos,    &reader_sav, &reader_list,
};

static gboolean refuse(GError **error, const char *cause)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, cause);
    return FALSE;
}

static gboolean refuse_size(GError **error, gsize limit)
{
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    g_autofree char *cause = g_strdup_printf(_("It is larger than %s."), most);
    return refuse(error, cause);
}

static gboolean read_bytes(Span bytes, Draft *draft, GError **error)
{
    if (span_length(bytes) > GAMEFILE_MAX_BYTES)
        return refuse_size(error, GAMEFILE_MAX_BYTES);

    g_autofree char *converted = NULL;
    Span text = {NULL, NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (!readers[i]->binary && !text.at)
            text = charset_decode(bytes, &converted);
        Span content = readers[i]->binary ? bytes : text;
        if (readers[i]->recognises(content)) {

            readers[i]->read(content, draft);
            return draft->finished > 0 || refuse(error, _("It holds no games."));
        }
    }
    if (span_is_empty(span_trim(text)))
        return refuse(error, _("It is empty."));
    if (memchr(text.at, 0, span_length(text)))
        return refuse(error, _("It is not a game file that Parlour knows. If it is text, save it "
                               "as UTF-8."));
    return refuse(error, _("It is neither a list of moves nor a game file that Parlour knows."));
}

/* Stops soon after `limit`, so that an endless file ends. Returns an errno value. */
static int read_stream(FILE *file, gsize limit, GString *bytes)
{
    char chunk[16 * 1024];
    gsize size;
    while (bytes->len <= limit && (size = fread(chunk, 1, sizeof chunk, file)) > 0)
        g_string_append_len(bytes, chunk, (gssize)size);
    return ferror(file) ? errno : 0;
}

GBytes *gamefile_load(const char *path, gsize limit, GError **error)
{
    gboolean piped = g_str_equal(path, "-");
    GStatBuf status;
    gsize stated = !piped && g_stat(path, &status) == 0 ? (gsize)status.st_size : 0;
    g_autoptr(GString) bytes = g_string_new(NULL);
    int problem = 0;
    if (stated <= limit) {
        FILE *file = piped ? stdin : fopen(path, "rbe");
        problem = file ? read_stream(file, limit, bytes) : errno;
        if (file && !piped)
            fclose(file);
    }

    if (problem)
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(problem), "%s.",
                    g_strerror(problem));
    else if (MAX(stated, bytes->len) > limit)
        refuse_size(error, limit);
    else
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    return NULL;
}

static Span span_of_bytes(const void *data, gsize size)
{
    return size ? (Span){data, (const char *)data + size} : span_of("");
}

static gboolean read_path(const char *path, Draft *draft, GError **error)
{
    if (!draft->hints.path && !g_str_equal(path, "-"))
        draft->hints.path = path;
    g_autoptr(GBytes) bytes = gamefile_load(path, GAMEFILE_MAX_BYTES, error);
    if (bytes && read_bytes(span_of_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)),
                            draft, error))
        return TRUE;

    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, _("Cannot read %s: "), shown);
    return FALSE;
}

gboolean gamefile_visit(const char *path, const FileHints *hints, const FileVisitor *visitor,
                        GError **error)
{
    g_autoptr(Draft) draft = draft_new(hints, visitor);
    return read_path(path, draft, error);
}

static void keep_game(const SavedGame *game, gpointer data)
{
    GameFile *file = data;
    g_ptr_array_add(file->games, saved_game_copy(game));
}

static void keep_problem(const FileProblem *problem, gpointer data)
{
    GameFile *file = data;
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

/* Reads `path`, or `bytes` if that is NULL. */
static GameFile *collect(const char *path, Span bytes, const FileHints *hints, GError **error)
{
    g_autoptr(GameFile) file = g_new0(GameFile, 1);
    file->games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    file->problems = g_ptr_array_new_with_free_func(free_problem);
    FileVisitor keeper = {keep_game, keep_problem, file};
    g_autoptr(Draft) draft = draft_new(hints, &keeper);
    if (!(path ? read_path(path, draft, error) : read_bytes(bytes, draft, error)))
        return NULL;
    file->guessed = draft->hints_count;
    return g_steal_pointer(&file);
}

GameFile *gamefile_read(const void *data, gsize size, const FileHints *hints, GError **error)
{
    return collect(NULL, span_of_bytes(data, size), hints, error);
}

GameFile *gamefile_open(const char *path, const FileHints *hints, GError **error)
{
    return collect(path, span_of(""), hints, error);
}

void gamefile_free(GameFile *file)
{
    if (!file)
        return;
    g_ptr_array_unref(file->games);
    g_ptr_array_unref(file->problems);
    g_free(file);
}
