#include "src/app/library/reading.h"

#include "src/common/text.h"

static Reading *reading_new(const Source *source)
{
    Reading *reading = g_atomic_rc_box_new0(Reading);
    reading->source = *source;
    reading->source.title = g_strdup(source->title);
    reading->source.paths = g_strdupv(source->paths);
    reading->source.text = source->text ? g_bytes_ref(source->text) : NULL;
    reading->source.encoding = g_strdup(source->encoding);
    reading->warnings = g_ptr_array_new_with_free_func(g_free);
    reading->games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    reading->problems = g_ptr_array_new_with_free_func(g_free);
    return reading;
}

static void reading_clear(gpointer data)
{
    Reading *reading = data;
    g_free(reading->source.title);
    g_strfreev(reading->source.paths);
    g_bytes_unref(reading->source.text);
    g_free(reading->source.encoding);
    g_bytes_unref(reading->sample);
    g_ptr_array_unref(reading->warnings);
    g_ptr_array_unref(reading->games);
    g_ptr_array_unref(reading->problems);
}

Reading *reading_ref(Reading *reading)
{
    return g_atomic_rc_box_acquire(reading);
}

void reading_unref(Reading *reading)
{
    g_atomic_rc_box_release_full(reading, reading_clear);
}

static void add_sentence(GPtrArray *list, const char *name, const char *message)
{
    g_autofree char *text = g_strconcat(name ? name : "", name ? ": " : "", message, NULL);
    g_ptr_array_add(list, text_clean(text));
}

/* Takes the file's games. `name` goes before each sentence, unless it is NULL. */
static void add_file(Reading *reading, GameFile *file, const char *name)
{
    reading->recognised = TRUE;
    reading->guessed |= file->guessed;
    reading->problem_count += file->left_out;
    g_ptr_array_extend_and_steal(reading->games, g_ptr_array_ref(file->games));
    for (guint i = 0; i < file->problems->len; i++)
        add_sentence(reading->problems, name, ((FileProblem *)file->problems->pdata[i])->message);
    for (guint i = 0; i < file->warnings->len; i++)
        add_sentence(reading->warnings, name, ((FileWarning *)file->warnings->pdata[i])->message);
}

/* Reads the source's text if `path` is NULL. */
static GameFile *read_as(const Source *source, const char *path, const char *encoding,
                         GError **error)
{
    FileHints hints = {source->game, source->size, path, encoding};
    return path ? gamefile_open(path, &hints, error)
                : gamefile_read(g_bytes_get_data(source->text, NULL),
                                g_bytes_get_size(source->text), &hints, error);
}

static gboolean doubts_charset(const GameFile *file)
{
    for (guint i = 0; i < file->warnings->len; i++)
        if (((FileWarning *)file->warnings->pdata[i])->kind == WARNING_CHARSET)
            return TRUE;
    return FALSE;
}

static void read_one(Reading *reading, const char *path)
{
    const Source *source = &reading->source;
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file =
        read_as(source, path, source->overrule ? source->encoding : NULL, &error);
    gboolean open = file && file->sample && (source->overrule || doubts_charset(file));
    if (open && !reading->sample)
        reading->sample = g_bytes_ref(file->sample);
    if (open && source->encoding && !source->overrule) {
        gamefile_free(file);
        file = read_as(source, path, source->encoding, &error);
    }
    if (!file) {
        add_sentence(reading->problems, NULL, error->message);
        reading->problem_count++;
        return;
    }
    g_autofree char *name = path && source->paths[1] ? g_filename_display_basename(path) : NULL;
    add_file(reading, file, name);
}

static void read_all(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Reading *reading = data;
    if (reading->source.text)
        read_one(reading, NULL);
    for (char **path = reading->source.paths;
         path && *path && !g_cancellable_is_cancelled(cancellable); path++)
        read_one(reading, *path);
    g_task_return_pointer(task, reading, (GDestroyNotify)reading_unref);
}

void reading_start(const Source *source, GCancellable *cancellable, GAsyncReadyCallback done,
                   gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
    g_task_set_task_data(task, reading_new(source), NULL);
    g_task_run_in_thread(task, read_all);
}

Reading *reading_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
