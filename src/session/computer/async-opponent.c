#include "src/session/computer/async-opponent.h"

#include "src/session/computer/cores.h"

struct AsyncOpponent {
    Opponent *opponent;
    GThreadPool *worker;  /* of one thread, so the opponent gets one request at a time */
    GCancellable *wanted; /* of the latest request */
    OpponentAnswer answer;
    gpointer data;
    const char *cores;
};

typedef struct {
    AsyncOpponent *owner; /* perhaps freed, once the job is cancelled */
    GCancellable *cancellable;
    MoveRequest request;
    SearchResult result;
    GError *error;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_free((gpointer)job->request.actions);
    g_free((gpointer)job->request.search.avoid);
    g_object_unref(job->cancellable);
    g_clear_error(&job->error);
    g_free(job);
}

static gboolean on_done(gpointer data)
{
    const Job *job = data;
    if (!g_cancellable_is_cancelled(job->cancellable))
        job->owner->answer(job->error ? NULL : &job->result, job->error, job->owner->data);
    return G_SOURCE_REMOVE;
}

static void work(gpointer data, gpointer opponent)
{
    Job *job = data;
    const char *cores = job->owner->cores;
    int core =
        cores ? core_take(cores, g_get_num_processors(), job->cancellable, &job->error) : NO_CORE;
    if (!job->error && !g_cancellable_is_cancelled(job->cancellable))
        opponent_think(opponent, &job->request, &job->result, job->cancellable, &job->error);
    core_give_back(core);
    g_idle_add_full(G_PRIORITY_DEFAULT, on_done, job, job_free);
}

AsyncOpponent *async_opponent_new(const char *spec, gsize memory, OpponentAnswer answer,
                                  gpointer data)
{
    Opponent *opponent = opponent_new(spec, memory);
    AsyncOpponent *self = g_new(AsyncOpponent, 1);
    *self = (AsyncOpponent){opponent, g_thread_pool_new(work, opponent, 1, TRUE, NULL), NULL,
                            answer, data};
    return self;
}

void async_opponent_free(AsyncOpponent *self)
{
    async_opponent_cancel(self);
    g_thread_pool_free(self->worker, FALSE, TRUE);
    opponent_free(self->opponent);
    g_free(self);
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
    *job = (Job){self, g_object_ref(self->wanted), *request};
    job->request.actions = g_memdup2(request->actions, request->count * sizeof(Action));
    job->request.search.avoid = g_memdup2(search->avoid, search->avoid_count * sizeof(Action));
    g_thread_pool_push(self->worker, job, NULL);
}

void async_opponent_cancel(AsyncOpponent *self)
{
    g_cancellable_cancel(self->wanted);
    g_clear_object(&self->wanted);
}
