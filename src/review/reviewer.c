#include "src/review/reviewer.h"

#include "src/engines/thinker.h"

#include <math.h>

enum {
    MEMORY = 16 << 20,
    USUAL_THREADS = 4,
    GUESSED_LINE = 10, /* the rest of a line that proves nothing is too unsure to show */
    SECOND_LOOK = 3,   /* times as long as the first */
};

static const double seconds_per_action = 0.14, least_seconds = 2, most_seconds = 60;
static const double attempt_seconds = 0.5;

/* The part of the remaining time that first looks are planned to take. */
static const double first_share = 0.65;

/* A smaller loss than any that gets a verdict, so that near misses get a second look too. */
static const double suspect_loss = 0.07;

/* Above this, a win that can no longer be proven in the time is taken to be there still. */
static const double as_good_as_won = 0.98;

typedef struct {
    const ReviewPlan *plan;
    Thinker thinker;
    Position last; /* of the game, which has the final colours */
    GError *error;
} Reviewer;

/* What one search found. */
typedef struct {
    Outlook outlook;
    double lead; /* Black's, estimated, in a game that counts stones */
    SearchResult result;
} Look;

static Colour final_colour(const Reviewer *self, const Position *position, Colour colour)
{
    return position_holder(&self->last, position_holder(position, colour));
}

static Winner final_winner(const Reviewer *self, const Position *position, Winner winner)
{
    return winner < WINNER_DRAW ? (Winner)final_colour(self, position, (Colour)winner) : winner;
}

static Colour player_of(const Reviewer *self, const Position *position)
{
    return position_holder(&self->last, position_actor(position));
}

static double chance_when(Winner proven)
{
    return proven == WINNER_DRAW ? 0.5 : proven == WINNER_BLACK;
}

static Outlook outlook_at_end(const Reviewer *self, const Position *position)
{
    Outlook outlook = {.proven = final_winner(self, position, position->winner)};
    int score[2];
    outlook.chance = chance_when(outlook.proven);
    outlook.exact = position_score(position, position->winner, score);
    outlook.margin = outlook.exact ? score[COLOUR_BLACK] - score[COLOUR_WHITE] : 0;
    return outlook;
}

static Look look_at(Reviewer *self, const Position *position, double seconds)
{
    Look look = {.outlook = {0.5, WINNER_NONE}};
    if (position_phase(position) == PHASE_OVER)
        return (Look){outlook_at_end(self, position)};

    int threads = (int)MIN(g_get_num_processors(), USUAL_THREADS);
    SearchRequest request = {
        .level = LEVEL_MAX,
        .seconds = fmax(seconds, 0.001),
        .threads = self->plan->threads ? self->plan->threads : threads,
        .stop = self->plan->stop,
    };
    const SearchResult *result = &look.result;
    if (self->error ||
        !thinker_think(&self->thinker, position, &request, &look.result, &self->error))
        return look;

    gboolean black = player_of(self, position) == COLOUR_BLACK;
    look.lead = black ? result->score : -result->score;
    look.outlook.proven = final_winner(self, position, result->proven);
    look.outlook.chance = result->proven != WINNER_NONE ? chance_when(look.outlook.proven)
                          : black                       ? result->chance
                                                        : 1 - result->chance;
    look.outlook.exact = result->exact && position->game->counts_stones;
    look.outlook.margin = look.outlook.exact ? (int)lround(look.lead) : 0;
    return look;
}

/* `judgement` has its player already. */
static void weigh(Judgement *judgement, const Outlook *before, const Outlook *after)
{
    Colour player = judgement->player;
    judgement->loss = fmax(0, outlook_chance(before, player) - outlook_chance(after, player));
    judgement->verdict = verdict_of_loss(judgement->loss);
    judgement->missed_win =
        before->proven == (Winner)player && outlook_chance(after, player) < as_good_as_won;
}

/* Whether the action is as good as the computer's choice, whatever the chances say. Where a search
 * only just fails to reach the end, its guess at the lead is far finer than a chance of 0 or 1. The
 * worth of one offer or count rests on those still to come, so none is blamed. */
static gboolean is_blameless(const Look *look, Action action, const Outlook *after, Colour player)
{
    int sign = player == COLOUR_BLACK ? 1 : -1;
    return action_equal(look->result.action, action) || action.kind == ACTION_OFFER ||
           action.kind == ACTION_COUNT ||
           (after->exact && !look->outlook.exact && sign * (after->margin - look->lead) > -1);
}

/* What is known of the next position is known of this one, if the action was no worse than the best
 * that was found. But other moves may be better, so only a win is proven by that. */
static Outlook learn_from_next(const Look *look, const Outlook *after, Colour player)
{
    if (look->outlook.proven != WINNER_NONE)
        return look->outlook;
    return (Outlook){after->chance, after->proven == (Winner)player ? after->proven : WINNER_NONE};
}

static gboolean is_suspect(const Look *look, const Outlook *after, Colour player)
{
    Judgement judgement = {player};
    weigh(&judgement, &look->outlook, after);
    return judgement.loss >= suspect_loss || judgement.missed_win;
}

static gboolean is_forced(const Position *position)
{
    Action legal[MAX_ACTIONS];
    return position_legal(position, legal) == 1;
}

static void keep_line(Judgement *judgement, const SearchResult *result)
{
    judgement->line_length = result->proven == WINNER_NONE ? MIN(result->line_length, GUESSED_LINE)
                                                           : result->line_length;
    memcpy(judgement->line, result->line, (gsize)judgement->line_length * sizeof(Action));
}

static void review_action(Reviewer *self, const SavedGame *game, Review *review, guint index,
                          double deadline)
{
    Position position = saved_game_position(game, index);
    Action action = saved_game_action(game, index);
    const Outlook *after = &review->outlooks[index + 1];
    Judgement *judgement = &review->judgements[index];
    Colour player = judgement->player = player_of(self, &position);

    double seconds = (deadline - search_now()) * first_share / (index + 1);
    Look look = look_at(self, &position, seconds);
    if (look.outlook.proven == WINNER_NONE && is_suspect(&look, after, player))
        look = look_at(self, &position, fmin(seconds * SECOND_LOOK, (deadline - search_now()) / 2));

    gboolean blameless = is_blameless(&look, action, after, player);
    if (blameless || outlook_chance(after, player) > outlook_chance(&look.outlook, player))
        look.outlook = learn_from_next(&look, after, player);
    review->outlooks[index] = is_forced(&position) ? *after : look.outlook;
    keep_line(judgement, &look.result);
    if (!blameless)
        weigh(judgement, &look.outlook, after);
}

static gboolean finish(Reviewer *self, GError **error)
{
    thinker_clear(&self->thinker);
    if (self->error)
        g_propagate_error(error, self->error);
    return !self->error;
}

/* From the end backwards, so that each search finds the later ones in its table. */
Review *review_game(const SavedGame *game, const ReviewPlan *plan, GError **error)
{
    double seconds = plan->seconds > 0
                         ? plan->seconds
                         : CLAMP(game->length * seconds_per_action, least_seconds, most_seconds);
    double deadline = search_now() + seconds;
    Reviewer self = {plan, {MEMORY}, saved_game_position(game, game->length)};
    thinker_prepare(&self.thinker, game->game, LEVEL_MAX, &self.error);
    g_autoptr(Review) review = review_new(game->length);
    review->outlooks[game->length] =
        look_at(&self, &self.last, seconds / (game->length + 1)).outlook;
    for (guint left = game->length; left > 0 && !(plan->stop && *plan->stop); left--) {
        review_action(&self, game, review, left - 1, deadline);
        if (plan->done)
            ++*plan->done;
    }
    return finish(&self, error) ? g_steal_pointer(&review) : NULL;
}

gboolean review_attempt(const SavedGame *game, const Review *review, guint index, Action action,
                        const ReviewPlan *plan, Judgement *judgement, GError **error)
{
    *judgement = review->judgements[index];
    if (action_equal(action, saved_game_action(game, index)))
        return TRUE;

    Reviewer self = {plan, {MEMORY}, saved_game_position(game, game->length)};
    Outlook after = review->outlooks[index];
    if (judgement->line_length == 0 || !action_equal(action, judgement->line[0])) {
        Position position = saved_game_position(game, index);
        position_apply(&position, action);
        after =
            look_at(&self, &position, plan->seconds > 0 ? plan->seconds : attempt_seconds).outlook;
    }
    weigh(judgement, &review->outlooks[index], &after);
    return finish(&self, error);
}
