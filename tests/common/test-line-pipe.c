#include "src/common/line-pipe.h"

#include <glib-unix.h>
#include <unistd.h>

typedef struct {
    LinePipe *pipe;
    int messages;
    gboolean ended;
} End;

static void on_message(json_t *message, gpointer data)
{
    End *end = data;
    end->ended = !message;
    if (message)
        g_assert_cmpint(json_get_number(message, "n", G_MAXINT), ==, end->messages++);
    else
        g_clear_pointer(&end->pipe, line_pipe_free);
}

/* Gives the other side's input and output. */
static void open_end(End *end, int other[2])
{
    int in[2], out[2];
    g_assert_true(pipe(in) == 0 && pipe(out) == 0);
    *end = (End){line_pipe_new(in[0], out[1], on_message, end)};
    other[0] = out[0];
    other[1] = in[1];
}

static void send_many(const End *end, int count)
{
    g_autofree char *filler = g_strnfill(100000, '\n');
    for (int n = 0; n < count; n++)
        line_pipe_send(end->pipe, json_pack("{si ss}", "n", n, "filler", filler));
}

static void await_end(const End *end)
{
    while (!end->ended)
        g_main_context_iteration(NULL, TRUE);
}

static void test_order(void)
{
    End writer, reader = {0};
    int other[2];
    open_end(&writer, other);
    reader.pipe = line_pipe_new(other[0], other[1], on_message, &reader);
    send_many(&writer, 5);
    line_pipe_finish(writer.pipe);
    await_end(&writer);
    g_assert_cmpint(reader.messages, ==, 5);
}

static void test_unread(void)
{
    End writer;
    int other[2];
    open_end(&writer, other);
    send_many(&writer, MAX_PIPE_BACKLOG / 200000 + 2);
    await_end(&writer);
    g_assert_null(writer.pipe);
}

static void test_nonsense(void)
{
    static const char text[] = "{\"n\":0}\n[]\n{\"n\":1}\n";
    End reader;
    int other[2];
    open_end(&reader, other);
    g_assert_cmpint(write(other[1], text, sizeof text - 1), ==, sizeof text - 1);
    await_end(&reader);
    g_assert_cmpint(reader.messages, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line-pipe/long-messages-arrive-in-order-before-the-end", test_order);
    g_test_add_func("/line-pipe/a-reader-that-stalls-is-given-up", test_unread);
    g_test_add_func("/line-pipe/nonsense-ends-it", test_nonsense);
    return g_test_run();
}
