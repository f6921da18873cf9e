#include "src/session/computer/async-opponent.h"

#include "src/session/computer/cores.h"

/* The owner and each task hold a reference. */
struct AsyncOpponent {
    GMutex in_use; /* a cancelled request may still be ending when the next begins */
    Opponent *opponent;
    GCancellable *wanted; /* of the latest request */
    OpponentAnswer answer;
    gpointer data;
    const char *cores;
};

typedef struct {
    AsyncOpponent *owner;
    MoveRequest request;
    SearchResult result;
} Job;

static void clear(gpointer data)
{
    AsyncOpponent *self = data;
    g_mutex_clear(&self->in_use);
}

static void job_free(gpointer data)
{
    Job *job = data;
    g_atomic_rc_box_release_full(job->owner, clear);
    g_free((gpointer)job->request.actions);
    g_free((gpointer)job->request.search.avoid);
    g_free(job);
}

static void think_on_a_core(Job *job, GCancellable *cancellable, GError **error)
{
    const AsyncOpponent *self = job->owner;
    int core =
        self->cores ? core_take(self->cores, g_get_num_processors(), cancellable, error) : NO_CORE;
    if (!*error && !g_cancellable_set_error_if_cancelled(cancellable, error))
        opponent_think(self->opponent, &job->request, &job->result, cancellable, error);
    core_give_back(core);
}

static void think(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    g_mutex_lock(&job->owner->in_use);
    if (!g_cancellable_set_error_if_cancelled(cancellable, &error))
        think_on_a_core(job, cancellable, &error);
    g_mutex_unlock(&job->owner->in_use);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_thought(GObject *source, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    g_autoptr(GError) error = NULL;
    gboolean found = g_task_propagate_boolean(G_TASK(result), &error);
    if (!g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        job->owner->answer(found ? &job->result : NULL, error, job->owner->data);
}

AsyncOpponent *async_opponent_new(const char *spec, gsize memory, OpponentAnswer answer,
                                  gpointer data)
{
    AsyncOpponent *self = g_atomic_rc_box_new(AsyncOpponent);
    *self = (AsyncOpponent){.opponent = opponent_new(spec, memory), .answer = answer, .data = data};
    g_mutex_init(&self->in_use);
    return self;
}

/* An outside program is ended here and now, since the main loop may never run again. */
void async_opponent_free(AsyncOpponent *self)
{
    async_opponent_cancel(self);
    g_mutex_lock(&self->in_use);
    g_clear_pointer(&self->opponent, opponent_free);
    g_mutex_unlock(&self->in_use);
    g_atomic_rc_box_release_full(self, clear);
}

void async_opponent_share_cores(AsyncOpponent *self, const char *folder)
{
    self->cores = folder;
}

void async_opponent_ask(AsyncOpponent *self, const MoveRequest *request)
{
    const SearchRequest *search = &request->search;
    async_opponent_cancel(self);
    self->wanted = g_cancellable_new();

    Job *job = g_new(Job, 1);
    *job = (Job){g_atomic_rc_box_acquire(self), *request};
    job->request.actions = g_memdup2(request->actions, request->count * sizeof(Action));
    job->request.search.avoid = g_memdup2(search->avoid, search->avoid_count * sizeof(Action));
    g_autoptr(GTask) task = g_task_new(NULL, self->wanted, on_thought, job);
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, think);
}

void async_opponent_cancel(AsyncOpponent *self)
{
    g_cancellable_cancel(self->wanted);
    g_clear_object(&self->wanted);
}
