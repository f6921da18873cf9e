#include "src/ai/review/reviewer.h"

#include "engine/rules/numbering.h"
#include "src/ai/review/judge.h"
#include "src/ai/weights.h"
#include "src/common/key.h"
#include "src/common/process/worker.h"

#include <math.h>

enum { USUAL_THREADS = 4, EFFORT_STEP = 4, WEIGHTS_DIGITS = 8 };

/* What the threads share. Each takes the next action that nobody has. */
typedef struct {
    const SavedGame *game;
    const ReviewPlan *plan;
    Allowance allowance;
    int cores;
    Review *review;
    Outlook *befores; /* by action: what its own search found of the position before it */
    atomic_uint taken;
    GError *error; /* the first */
} Work;

static Allowance allowance_for(const SavedGame *game, const ReviewPlan *plan)
{
    return (Allowance){
        .scale = pow(EFFORT_STEP, CLAMP(plan->effort, EFFORT_USUAL, EFFORT_MOST) - EFFORT_USUAL),
        .deadline = plan->seconds > 0 ? search_now() + plan->seconds : 0,
        .stop = plan->stop,
        .swapped = saved_game_position(game, game->length).swapped,
    };
}

/* By the clock, the time that is left goes evenly to the actions that are left. */
static Allowance share_out(Allowance allowance, guint actions, int cores)
{
    if (allowance.deadline > 0)
        allowance.scale = fmax(allowance.deadline - search_now(), 0.001) *
                          fmin((double)cores / actions, 1) / JUDGE_SECONDS;
    return allowance;
}

static gboolean judge_action(Work *work, guint index, GError **error)
{
    Allowance allowance = share_out(work->allowance, index + 1, work->cores);
    Position position = saved_game_position(work->game, index);
    Judgement *judgement = &work->review->judgements[index];
    if (index > 0 && position_is_mid_turn(&position))
        return judge_later_action(&allowance, &position, judgement, error);
    Turn turn = turn_of_game(work->game, index);
    return judge_turn(&allowance, &position, &turn, judgement, &work->befores[index], error);
}

/* From the end backwards, as the longest searches are the solutions near it. */
static void take_actions(gpointer data)
{
    Work *work = data;
    const ReviewPlan *plan = work->plan;
    while (!g_atomic_pointer_get(&work->error) && !(plan->stop && *plan->stop)) {
        guint taken = ++work->taken;
        if (taken > work->game->length)
            break;
        GError *error = NULL;
        if (!judge_action(work, work->game->length - taken, &error) &&
            !g_atomic_pointer_compare_and_exchange(&work->error, NULL, error))
            g_error_free(error);
        if (plan->done)
            ++*plan->done;
    }
}

/* A position is worth what the turn that led to it was, unless its own search proved more. */
static void fill_outlooks(Review *review, const Outlook *befores)
{
    review->outlooks[0] = review->judgements[0].best;
    for (guint i = 0; i < review->length; i++) {
        Judgement *judgement = &review->judgements[i];
        if (judgement->span == 0)
            judgement->best = judgement->played = review->outlooks[i];
        else if (befores[i].proven != WINNER_NONE && review->outlooks[i].proven == WINNER_NONE)
            review->outlooks[i] = befores[i];
        review->outlooks[i + 1] = judgement->played;
    }
}

static void name_engine(Review *review, const Game *game)
{
    Weights weights = weights_for(engine_for(game));
    g_strlcpy(review->engine, "Parlour " PACKAGE_VERSION, sizeof review->engine);
    if (weights.size == 0)
        return;
    Hash hash = hash_of(weights.bytes, weights.size);
    g_snprintf(review->engine, sizeof review->engine, "Parlour %s, weights %.*s", PACKAGE_VERSION,
               WEIGHTS_DIGITS, hash_hex(&hash).text);
}

Review *review_game(const SavedGame *game, const ReviewPlan *plan, GError **error)
{
    int cores = (int)g_get_num_processors();
    int threads = plan->threads ? plan->threads : MIN(cores, USUAL_THREADS);
    g_autoptr(Review) review = review_new(game->length);
    g_autofree Outlook *befores = g_new0(Outlook, game->length);
    Work work = {game, plan, allowance_for(game, plan), MIN(threads, cores), review, befores};

    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    for (guint i = 1; i < MIN((guint)threads, game->length); i++)
        g_ptr_array_add(helpers, worker_start(take_actions, &work));
    take_actions(&work);
    for (guint i = 0; i < helpers->len; i++)
        worker_finish(helpers->pdata[i]);
    if (work.error) {
        g_propagate_error(error, work.error);
        return NULL;
    }
    fill_outlooks(review, befores);
    review->effort =
        plan->seconds > 0 ? EFFORT_TIMED : CLAMP(plan->effort, EFFORT_USUAL, EFFORT_MOST);
    name_engine(review, game->game);
    return g_steal_pointer(&review);
}

gboolean review_attempt(const SavedGame *game, const Review *review, guint index, const Turn *turn,
                        const ReviewPlan *plan, Judgement *judgement, GError **error)
{
    const Judgement *known = &review->judgements[index];
    Position position = saved_game_position(game, index);
    Turn played = turn_of_game(game, index);
    Turn choice = turn_of_line(&position, known->line.actions, known->line.length);
    if (turn_equal(turn, &played)) {
        *judgement = *known;
        return TRUE;
    }
    if (turn_equal(turn, &choice)) {
        *judgement =
            (Judgement){known->player, turn->length, known->best, known->best, .line = known->line};
        return TRUE;
    }
    Allowance allowance = share_out(allowance_for(game, plan), 1, 1);
    Outlook before;
    return judge_turn(&allowance, &position, turn, judgement, &before, error);
}
