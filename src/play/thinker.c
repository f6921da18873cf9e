#include "src/play/thinker.h"

struct Thinker {
    Brain *brain;
    GThreadPool *worker;  /* of one thread, so the brain gets one question at a time */
    GCancellable *wanted; /* of the latest question */
    ThinkerAnswer answer;
    gpointer data;
};

typedef struct {
    Thinker *thinker; /* perhaps freed, once the job is cancelled */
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
        job->thinker->answer(job->error ? NULL : &job->result, job->error, job->thinker->data);
    return G_SOURCE_REMOVE;
}

static void work(gpointer data, gpointer brain)
{
    Job *job = data;
    if (!g_cancellable_is_cancelled(job->cancellable))
        brain_think(brain, &job->question, &job->result, job->cancellable, &job->error);
    g_idle_add_full(G_PRIORITY_DEFAULT, on_done, job, job_free);
}

Thinker *thinker_new(const char *spec, gsize memory, ThinkerAnswer answer, gpointer data)
{
    Brain *brain = brain_new(spec, memory);
    Thinker *thinker = g_new(Thinker, 1);
    *thinker = (Thinker){brain, g_thread_pool_new(work, brain, 1, TRUE, NULL), NULL, answer, data};
    return thinker;
}

void thinker_free(Thinker *thinker)
{
    thinker_cancel(thinker);
    g_thread_pool_free(thinker->worker, FALSE, TRUE);
    brain_free(thinker->brain);
    g_free(thinker);
}

void thinker_ask(Thinker *thinker, const Question *question)
{
    const SearchRequest *request = &question->request;
    thinker_cancel(thinker);
    thinker->wanted = g_cancellable_new();

    Job *job = g_new(Job, 1);
    *job = (Job){thinker, g_object_ref(thinker->wanted), *question};
    job->question.actions = g_memdup2(question->actions, question->count * sizeof(Action));
    job->question.request.avoid = g_memdup2(request->avoid, request->avoid_count * sizeof(Action));
    g_thread_pool_push(thinker->worker, job, NULL);
}

void thinker_cancel(Thinker *thinker)
{
    g_cancellable_cancel(thinker->wanted);
    g_clear_object(&thinker->wanted);
}
