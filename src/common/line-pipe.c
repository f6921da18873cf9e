#include "src/common/line-pipe.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024 };

/* It is counted, since `received` may free it between two lines of one read. */
struct LinePipe {
    int input, output; /* -1 once closed */
    guint reading, writing;
    GString *partial, *backlog;
    gboolean finishing;
    LinePipeFunc received; /* NULL after the last call */
    gpointer data;
};

static void close_output(LinePipe *pipe)
{
    g_clear_handle_id(&pipe->writing, g_source_remove);
    if (pipe->output >= 0)
        close(pipe->output);
    pipe->output = -1;
    g_string_truncate(pipe->backlog, 0);
}

static void clear(gpointer data)
{
    LinePipe *pipe = data;
    close(pipe->input);
    g_string_free(pipe->partial, TRUE);
    g_string_free(pipe->backlog, TRUE);
}

static gboolean report_end(gpointer data)
{
    LinePipe *pipe = data;
    g_clear_handle_id(&pipe->reading, g_source_remove);
    LinePipeFunc received = pipe->received;
    pipe->received = NULL;
    if (received)
        received(NULL, pipe->data);
    return G_SOURCE_REMOVE;
}

/* FALSE if the stream cannot go on. */
static gboolean take_lines(LinePipe *pipe, const char *bytes, gsize size)
{
    const char *end;
    while (pipe->received && (end = memchr(bytes, '\n', size))) {
        g_string_append_len(pipe->partial, bytes, end - bytes);
        size -= end + 1 - bytes;
        bytes = end + 1;
        g_autoptr(json_t) message = json_loadb(pipe->partial->str, pipe->partial->len, 0, NULL);
        g_string_truncate(pipe->partial, 0);
        if (!json_is_object(message))
            return FALSE;
        pipe->received(message, pipe->data);
    }
    g_string_append_len(pipe->partial, bytes, (gssize)size);
    return pipe->partial->len <= MAX_PIPE_LINE;
}

static gboolean on_readable(int descriptor, GIOCondition condition, gpointer data)
{
    char bytes[READ_SIZE];
    gssize size = read(descriptor, bytes, sizeof bytes);
    if (size < 0 && (errno == EAGAIN || errno == EINTR))
        return G_SOURCE_CONTINUE;

    LinePipe *pipe = g_rc_box_acquire(data);
    if (size <= 0 || !take_lines(pipe, bytes, size))
        report_end(pipe);
    g_rc_box_release_full(pipe, clear);
    return G_SOURCE_CONTINUE;
}

static void write_backlog(LinePipe *pipe)
{
    gssize size = write(pipe->output, pipe->backlog->str, pipe->backlog->len);
    if (size > 0)
        g_string_erase(pipe->backlog, 0, size);
    gboolean broken = size < 0 && errno != EAGAIN && errno != EINTR;
    if (broken || (pipe->finishing && pipe->backlog->len == 0))
        close_output(pipe);
    else if (pipe->backlog->len == 0)
        g_clear_handle_id(&pipe->writing, g_source_remove);
}

static gboolean on_writable(int descriptor, GIOCondition condition, gpointer data)
{
    write_backlog(data);
    return G_SOURCE_CONTINUE;
}

LinePipe *line_pipe_new(int input, int output, LinePipeFunc received, gpointer data)
{
    g_unix_set_fd_nonblocking(input, TRUE, NULL);
    g_unix_set_fd_nonblocking(output, TRUE, NULL);
    LinePipe *pipe = g_rc_box_new(LinePipe);
    *pipe = (LinePipe){
        .input = input,
        .output = output,
        .reading = g_unix_fd_add(input, G_IO_IN, on_readable, pipe),
        .partial = g_string_new(NULL),
        .backlog = g_string_new(NULL),
        .received = received,
        .data = data,
    };
    return pipe;
}

void line_pipe_free(LinePipe *pipe)
{
    pipe->received = NULL;
    g_clear_handle_id(&pipe->reading, g_source_remove);
    close_output(pipe);
    g_rc_box_release_full(pipe, clear);
}

void line_pipe_send(LinePipe *pipe, json_t *message)
{
    g_autofree char *text = json_write(message, JSON_COMPACT);
    json_decref(message);
    if (pipe->output < 0 || pipe->finishing)
        return;

    g_string_append_c(g_string_append(pipe->backlog, text), '\n');
    if (!pipe->writing)
        write_backlog(pipe);
    if (pipe->backlog->len > MAX_PIPE_BACKLOG) {
        close_output(pipe);
        g_clear_handle_id(&pipe->reading, g_source_remove);
        pipe->reading = g_idle_add(report_end, pipe);
    } else if (pipe->backlog->len > 0 && !pipe->writing) {
        pipe->writing = g_unix_fd_add(pipe->output, G_IO_OUT, on_writable, pipe);
    }
}

void line_pipe_finish(LinePipe *pipe)
{
    pipe->finishing = TRUE;
    if (pipe->backlog->len == 0)
        close_output(pipe);
}
