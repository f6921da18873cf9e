#include "src/session/computer/async-brain.h"

struct AsyncBrain {
    Brain *brain;
    GThreadPool *worker;  /* of one thread, so the brain gets one question at a time */
    GCancellable *wanted; /* of the latest question */
    BrainAnswer answer;
    gpointer data;
};

typedef struct {
    AsyncBrain *owner; /* perhaps freed, once the job is cancelled */
    GCancellable *cancellable;
    Question question;
    SearchResult result;
    GError *error;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_free((gpointer)job->question.actions);
    g_free((gpointer)job->question.request.avoid);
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

static void work(gpointer data, gpointer brain)
{
    Job *job = data;
    if (!g_cancellable_is_cancelled(job->cancellable))
        brain_think(brain, &job->question, &job->result, job->cancellable, &job->error);
    g_idle_add_full(G_PRIORITY_DEFAULT, on_done, job, job_free);
}

AsyncBrain *async_brain_new(const char *spec, gsize memory, BrainAnswer answer, gpointer data)
{
    Brain *brain = brain_new(spec, memory);
    AsyncBrain *self = g_new(AsyncBrain, 1);
    *self = (AsyncBrain){brain, g_thread_pool_new(work, brain, 1, TRUE, NULL), NULL, answer, data};
    return self;
}

void async_brain_free(AsyncBrain *self)
{
    async_brain_cancel(self);
    g_thread_pool_free(self->worker, FALSE, TRUE);
    brain_free(self->brain);
    g_free(self);
}

void async_brain_ask(AsyncBrain *self, const Question *question)
{
    const SearchRequest *request = &question->request;
    async_brain_cancel(self);
    self->wanted = g_cancellable_new();

    Job *job = g_new(Job, 1);
    *job = (Job){self, g_object_ref(self->wanted), *question};
    job->question.actions = g_memdup2(question->actions, question->count * sizeof(Action));
    job->question.request.avoid = g_memdup2(request->avoid, request->avoid_count * sizeof(Action));
    g_thread_pool_push(self->worker, job, NULL);
}

void async_brain_cancel(AsyncBrain *self)
{
    g_cancellable_cancel(self->wanted);
    g_clear_object(&self->wanted);
}
