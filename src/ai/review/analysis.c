#include "src/ai/review/analysis.h"

#include "src/ai/review/reviewer.h"

enum { POLL_MS = 50 };

struct Analysis {
    SavedGame *game;
    Review *review; /* given to an attempt, and otherwise made */
    guint index;
    Turn turn;
    int effort;
    Judgement judgement;
    GError *error;

    GThread *thread;
    atomic_bool stop, ended;
    atomic_uint done;

    guint poll, told;
    AnalysisNews news;
    gpointer data;
};

static gpointer work(gpointer data)
{
    Analysis *self = data;
    ReviewPlan plan = {.effort = self->effort, .stop = &self->stop, .done = &self->done};
    if (self->review)
        review_attempt(self->game, self->review, self->index, &self->turn, &plan, &self->judgement,
                       &self->error);
    else
        self->review = review_game(self->game, &plan, &self->error);
    self->ended = TRUE;
    return NULL;
}

static gboolean on_poll(gpointer data)
{
    Analysis *self = data;
    gboolean ended = self->ended;
    if (ended)
        self->poll = 0;
    if (ended || self->told != self->done) {
        self->told = self->done;
        self->news(self->data);
    }
    return !ended;
}

static Analysis *start(Analysis task)
{
    Analysis *self = g_memdup2(&task, sizeof task);
    self->poll = g_timeout_add(POLL_MS, on_poll, self);
    self->thread = g_thread_new("review", work, self);
    return self;
}

Analysis *analysis_of_attempt(const SavedGame *game, const Review *review, guint index,
                              const Turn *turn, AnalysisNews news, gpointer data)
{
    return start((Analysis){saved_game_copy(game), review_copy(review), index, *turn,
                            review->effort, .news = news, .data = data});
}

Analysis *analysis_of_game(const SavedGame *game, int effort, AnalysisNews news, gpointer data)
{
    return start((Analysis){saved_game_copy(game), .effort = effort, .news = news, .data = data});
}

void analysis_free(Analysis *self)
{
    self->stop = TRUE;
    g_thread_join(self->thread);
    g_clear_handle_id(&self->poll, g_source_remove);
    g_clear_pointer(&self->review, review_free);
    g_clear_error(&self->error);
    saved_game_free(self->game);
    g_free(self);
}

double analysis_progress(const Analysis *self)
{
    return (double)self->told / MAX(self->game->length, 1);
}

gboolean analysis_has_ended(const Analysis *self)
{
    return self->poll == 0;
}

const GError *analysis_error(const Analysis *self)
{
    return self->error;
}

const Review *analysis_review(const Analysis *self)
{
    return self->review;
}

const Judgement *analysis_judgement(const Analysis *self)
{
    return &self->judgement;
}
