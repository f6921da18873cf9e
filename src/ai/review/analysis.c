#include "src/ai/review/analysis.h"

#include "src/ai/builtin-engine.h"
#include "src/ai/review/reviewer.h"

#include <gio/gio.h>
#include <string.h>

enum { PROGRESS_MS = 50 };

/* The owner and the task each hold a reference. */
struct Analysis {
    gboolean (*work)(Analysis *self, GError **error);
    SavedGame *game;
    Review *review; /* given to an attempt, and made of a whole game */
    guint index;
    Turn turn;
    int effort;
    Position position;
    double seconds;
    gsize memory;

    Judgement judgement;
    SearchResult move;
    GError *error;

    atomic_bool stop;
    atomic_uint done;

    gboolean ended;
    guint progress_timer, told;
    AnalysisFunc tell;
    gpointer data;
};

static void clear(gpointer data)
{
    Analysis *self = data;
    g_clear_pointer(&self->review, review_free);
    g_clear_pointer(&self->game, saved_game_free);
    g_clear_error(&self->error);
}

static void release(gpointer self)
{
    g_atomic_rc_box_release_full(self, clear);
}

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Analysis *self = data;
    GError *error = NULL;
    if (self->work(self, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_ended(GObject *source, GAsyncResult *result, gpointer data)
{
    Analysis *self = data;
    g_task_propagate_boolean(G_TASK(result), &self->error);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    self->ended = TRUE;
    self->told = self->done;
    if (!self->stop)
        self->tell(self->data);
}

static Analysis *start(const Analysis *plan)
{
    Analysis *self = g_atomic_rc_box_new(Analysis);
    memcpy(self, plan, sizeof *plan);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_ended, self);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self), release);
    g_task_run_in_thread(task, run);
    return self;
}

static gboolean work_on_game(Analysis *self, GError **error)
{
    ReviewPlan plan = {.effort = self->effort, .stop = &self->stop, .done = &self->done};
    self->review = review_game(self->game, &plan, error);
    return self->review != NULL;
}

static gboolean on_progress_due(gpointer data)
{
    Analysis *self = data;
    if (self->told != self->done) {
        self->told = self->done;
        self->tell(self->data);
    }
    return G_SOURCE_CONTINUE;
}

Analysis *analysis_of_game(const SavedGame *game, int effort, AnalysisFunc tell, gpointer data)
{
    Analysis *self = start(&(Analysis){work_on_game, saved_game_copy(game), .effort = effort,
                                       .tell = tell, .data = data});
    self->progress_timer = g_timeout_add(PROGRESS_MS, on_progress_due, self);
    return self;
}

static gboolean work_on_attempt(Analysis *self, GError **error)
{
    ReviewPlan plan = {.effort = self->review->effort, .stop = &self->stop};
    return review_attempt(self->game, self->review, self->index, &self->turn, &plan,
                          &self->judgement, error);
}

Analysis *analysis_of_attempt(const SavedGame *game, const Review *review, guint index,
                              const Turn *turn, AnalysisFunc tell, gpointer data)
{
    return start(&(Analysis){work_on_attempt, saved_game_copy(game), review_copy(review), index,
                             *turn, .tell = tell, .data = data});
}

static gboolean work_on_position(Analysis *self, GError **error)
{
    g_auto(BuiltinEngine) engine = {self->memory};
    SearchRequest request = {.level = LEVEL_MAX,
                             .seconds = self->seconds,
                             .threads = (int)g_get_num_processors(),
                             .stop = &self->stop};
    return builtin_engine_think(&engine, &self->position, &request, &self->move, error);
}

Analysis *analysis_of_position(const Position *position, double seconds, gsize memory,
                               AnalysisFunc tell, gpointer data)
{
    return start(&(Analysis){work_on_position, .position = *position, .seconds = seconds,
                             .memory = memory, .tell = tell, .data = data});
}

void analysis_free(Analysis *self)
{
    self->stop = TRUE;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    release(self);
}

double analysis_progress(const Analysis *self)
{
    return (double)self->told / MAX(self->game->length, 1);
}

gboolean analysis_has_ended(const Analysis *self)
{
    return self->ended;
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

const SearchResult *analysis_move(const Analysis *self)
{
    return &self->move;
}
