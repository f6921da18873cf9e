#include "ui/files/reading.h"

#include "src/common/text.h"

static Reading *reading_new(const Source *source)
{
    Reading *reading = g_new0(Reading, 1);
    reading->source =
        (Source){g_strdup(source->title), g_strdupv(source->paths),
                 source->text ? g_bytes_ref(source->text) : NULL, source->game, source->size};
    reading->games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    reading->problems = g_ptr_array_new_with_free_func(g_free);
    return reading;
}

void reading_free(Reading *reading)
{
    g_free(reading->source.title);
    g_strfreev(reading->source.paths);
    g_bytes_unref(reading->source.text);
    g_ptr_array_unref(reading->games);
    g_ptr_array_unref(reading->problems);
    g_free(reading);
}

/* Takes the file's games. `name` goes before each problem, unless it is NULL. */
static void add_file(Reading *reading, GameFile *file, const char *name)
{
    reading->recognised = TRUE;
    reading->guessed |= file->guessed;
    reading->problem_count += file->left_out;
    g_ptr_array_extend_and_steal(reading->games, g_ptr_array_ref(file->games));
    for (guint i = 0; i < file->problems->len; i++) {
        const FileProblem *problem = file->problems->pdata[i];
        g_autofree char *text =
            g_strconcat(name ? name : "", name ? ": " : "", problem->message, NULL);
        g_ptr_array_add(reading->problems, text_clean(text));
    }
}

/* Reads the source's text if `path` is NULL. */
static void read_one(Reading *reading, const char *path)
{
    const Source *source = &reading->source;
    FileHints hints = {source->game, source->size, path};
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = path ? gamefile_open(path, &hints, &error)
                                    : gamefile_read(g_bytes_get_data(source->text, NULL),
                                                    g_bytes_get_size(source->text), &hints, &error);
    if (!file) {
        g_ptr_array_add(reading->problems, text_clean(error->message));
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
    g_task_return_pointer(task, reading, (GDestroyNotify)reading_free);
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
