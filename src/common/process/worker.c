#include "src/common/process/worker.h"

#include <gio/gio.h>

struct Worker {
    void (*work)(gpointer data);
    gpointer data;
    GMainContext *context; /* where the task completes, with nothing else in it */
    GTask *task;
};

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Worker *worker = data;
    worker->work(worker->data);
    g_task_return_boolean(task, TRUE);
}

Worker *worker_start(void (*work)(gpointer data), gpointer data)
{
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){work, data, g_main_context_new()};
    g_main_context_push_thread_default(worker->context);
    worker->task = g_task_new(NULL, NULL, NULL, NULL);
    g_main_context_pop_thread_default(worker->context);
    g_task_set_task_data(worker->task, worker, NULL);
    g_task_run_in_thread(worker->task, run);
    return worker;
}

static gboolean expire(gpointer unused)
{
    return G_SOURCE_REMOVE;
}

gboolean worker_await(Worker *worker, double seconds)
{
    g_autoptr(GSource) timer = g_timeout_source_new((guint)CLAMP(seconds * 1000, 0, G_MAXINT));
    g_source_set_callback(timer, expire, NULL, NULL);
    g_source_attach(timer, worker->context);
    while (!g_task_get_completed(worker->task) && !g_source_is_destroyed(timer))
        g_main_context_iteration(worker->context, TRUE);
    g_source_destroy(timer);
    return g_task_get_completed(worker->task);
}

void worker_finish(Worker *worker)
{
    while (!g_task_get_completed(worker->task))
        g_main_context_iteration(worker->context, TRUE);
    g_object_unref(worker->task);
    g_main_context_unref(worker->context);
    g_free(worker);
}
