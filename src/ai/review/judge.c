#include "src/ai/review/judge.h"

#include "engine/rules/numbering.h"
#include "engine/rules/opening.h"
#include "src/ai/builtin-engine.h"

#include <math.h>

enum {
    MEMORY = 8 << 20,
    SOLVING_MEMORY = 24 << 20,
    GUESSED_LINE = 10, /* the rest of a line that proves nothing is too unsure to show */

    /* In a game that counts stones, by empty squares at the usual effort. */
    ALWAYS_SOLVED = 22,
    SIGNS_SOLVED = 24,
    SHORT_OF_THE_END = 4, /* where an estimate stops, so that it never turns into a solution */
};

/* Searches are measured in looks. One is the engine's pace for this many seconds. */
static const double look_seconds = 0.05;
static const double glance = 0.25, first_look = 1, second_look = 3, solving = 240;

/* A search to a depth that another has reached seldom needs this many times as much. */
static const double leeway = 2;

/* Solving takes about this many times as long for each empty square more. */
static const double growth = 2.4;

/* A smaller loss than any that gets a verdict, so that near misses get a second look too. */
static const double suspect_loss = 0.07;

/* Above this, a win that can no longer be proven is taken to be there still. */
static const double as_good_as_won = 0.98;

/* Near the end, estimates of two equal moves can be this many discs apart. */
static const double doubtful_discs = 4;

typedef struct {
    const Allowance *allowance;
    const Position *position;
    Turn turn;
    BuiltinEngine builtin;
    GError *error;
} Judge;

/* What one search found. */
typedef struct {
    Outlook outlook;
    int depth; /* that it finished; 0 if the outlook does not rest on one */
    Sequence line;
} Look;

/* The final colour of a seat. */
static Colour final_colour(const Judge *self, Colour seat)
{
    return self->allowance->swapped ? colour_other(seat) : seat;
}

static Winner final_winner(const Judge *self, const Position *position, Winner winner)
{
    return winner < WINNER_DRAW
               ? (Winner)final_colour(self, position_holder(position, (Colour)winner))
               : winner;
}

static Colour player_of(const Judge *self, const Position *position)
{
    return final_colour(self, position_actor(position));
}

static double chance_when(Winner proven)
{
    return proven == WINNER_DRAW ? 0.5 : proven == WINNER_BLACK;
}

/* The last digits of a chance differ from one C library to another. */
static double rounded(double value, double parts)
{
    return round(value * parts) / parts + 0.0;
}

static Outlook outlook_at_end(const Judge *self, const Position *position)
{
    Outlook outlook = {.proven = final_winner(self, position, position->winner)};
    int score[2];
    outlook.chance = chance_when(outlook.proven);
    outlook.counted = outlook.exact = position_score(position, position->winner, score);
    outlook.lead = outlook.exact ? score[COLOUR_BLACK] - score[COLOUR_WHITE] : 0;
    return outlook;
}

static Outlook outlook_of(const Judge *self, const Position *position, const SearchResult *result)
{
    gboolean black = player_of(self, position) == COLOUR_BLACK;
    Outlook outlook = {rounded(black ? result->chance : 1 - result->chance, 10000),
                       final_winner(self, position, result->proven), position->game->counts_stones};
    if (outlook.proven != WINNER_NONE)
        outlook.chance = chance_when(outlook.proven);
    if (outlook.counted) {
        outlook.exact = result->exact;
        outlook.lead = rounded(black ? result->score : -result->score, 10);
    }
    return outlook;
}

/* `depth` is 0 for as deep as `looks` go. */
static Look look_at(Judge *self, const Position *position, double looks, int depth)
{
    if (position_phase(position) == PHASE_OVER)
        return (Look){outlook_at_end(self, position)};
    Look look = {.outlook = {0.5, WINNER_NONE}};
    if (self->error ||
        !builtin_engine_prepare(&self->builtin, position->game, LEVEL_MAX, &self->error))
        return look;

    const Allowance *allowance = self->allowance;
    double seconds = looks * allowance->scale * look_seconds;
    SearchRequest request = {LEVEL_MAX, .depth = depth, .threads = 1, .stop = allowance->stop};
    request.nodes = (uint64_t)(seconds * (double)engine_for(position->game)->pace) + 1;
    if (allowance->deadline > 0) {
        request.nodes = G_MAXINT64;
        request.seconds = fmax(fmin(seconds, (allowance->deadline - search_now()) / 4), 0.001);
    }
    SearchResult result;
    if (!builtin_engine_think(&self->builtin, position, &request, &result, &self->error))
        return look;

    gboolean proven = result.proven != WINNER_NONE;
    look.outlook = outlook_of(self, position, &result);
    look.depth = proven ? 0 : result.depth;
    look.line.length = proven ? result.line_length : MIN(result.line_length, GUESSED_LINE);
    memcpy(look.line.actions, result.line, (gsize)look.line.length * sizeof(Action));
    return look;
}

static int empties_of(const Position *position)
{
    return position_count(position, COLOUR_NONE);
}

static Look estimate(Judge *self, const Position *position, double looks, int depth)
{
    if (position->game->counts_stones) {
        int deepest = MAX(empties_of(position) - SHORT_OF_THE_END, 1);
        depth = depth ? MIN(depth, deepest) : deepest;
    }
    return look_at(self, position, looks, depth);
}

static gboolean is_within(const Judge *self, int empties)
{
    return self->position->game->counts_stones &&
           empties_of(self->position) <= empties + log(self->allowance->scale) / log(growth);
}

static Sequence sequence_of(const Turn *turn, const Sequence *rest)
{
    Sequence line = {MIN(turn->length + rest->length, SEARCH_MAX_LINE)};
    for (int i = 0; i < line.length; i++)
        line.actions[i] = i < turn->length ? turn->actions[i] : rest->actions[i - turn->length];
    return line;
}

/* Adds the computer's stones to a turn that lacks some. */
static Turn complete(Judge *self, Turn turn)
{
    Position next = turn_apply(self->position, &turn);
    while (!self->error && turn.length < MAX_TURN_ACTIONS && position_is_mid_turn(&next)) {
        turn.actions[turn.length++] = look_at(self, &next, first_look, 0).line.actions[0];
        next = turn_apply(self->position, &turn);
    }
    return turn;
}

static Turn choice_of(Judge *self, const Look *look)
{
    return complete(self, turn_of_line(self->position, look->line.actions, look->line.length));
}

static gboolean is_better(const Outlook *a, const Outlook *b, Colour player)
{
    if (a->counted)
        return player == COLOUR_BLACK ? a->lead > b->lead : a->lead < b->lead;
    return outlook_chance(a, player) > outlook_chance(b, player);
}

/* `best` is of the position after `choice`, and `played` of that after the turn. */
static Judgement weigh(const Judge *self, const Turn *choice, const Look *best, const Look *played)
{
    Colour player = player_of(self, self->position);
    if (is_better(&played->outlook, &best->outlook, player)) {
        choice = &self->turn;
        best = played;
    }
    double kept = outlook_chance(&played->outlook, player);
    double loss = rounded(fmax(0, outlook_chance(&best->outlook, player) - kept), 10000);
    return (Judgement){
        .player = player,
        .best = best->outlook,
        .played = played->outlook,
        .loss = loss,
        .verdict = verdict_of_loss(loss),
        .missed_win = best->outlook.proven == (Winner)player && kept < as_good_as_won,
        .line = sequence_of(choice, &best->line),
        .refutation = played->line,
    };
}

/* What a search says of the position after its own choice. */
static Look beyond(const Look *look, const Turn *choice)
{
    Look rest = {look->outlook, .line = {MAX(look->line.length - choice->length, 0)}};
    memcpy(rest.line.actions, look->line.actions + choice->length,
           (gsize)rest.line.length * sizeof(Action));
    return rest;
}

/* Searches the positions after both turns to one depth. */
static Judgement compare(Judge *self, double looks, Outlook *before)
{
    Look root = estimate(self, self->position, looks, 0);
    Turn choice = choice_of(self, &root);
    Position after_choice = turn_apply(self->position, &choice);
    Position after_turn = turn_apply(self->position, &self->turn);
    Look best = beyond(&root, &choice);
    gboolean same = turn_equal(&choice, &self->turn), proven = root.outlook.proven != WINNER_NONE;
    *before = root.outlook;
    if (same && proven)
        return weigh(self, &choice, &best, &best);

    int depth = root.depth ? MAX(root.depth - choice.length, 1) : 0;
    Look played = estimate(self, &after_turn, depth ? looks * leeway : looks, depth);
    if (same)
        return weigh(self, &choice, &played, &played);
    if (root.outlook.proven == (Winner)colour_other(player_of(self, self->position)))
        played.outlook = root.outlook;
    if (!proven)
        best = estimate(self, &after_choice, looks * leeway, played.depth ? played.depth : depth);
    if (best.depth && best.depth < played.depth)
        played = estimate(self, &after_turn, looks * leeway, best.depth);
    return weigh(self, &choice, &best, &played);
}

/* Both colours are chosen from one position, so one search weighs both. */
static Judgement compare_colours(Judge *self, double looks, Outlook *before)
{
    const Position *position = self->position;
    Look root = look_at(self, position, looks, 0);
    Turn choice = choice_of(self, &root);
    Look best = {root.outlook}, played = best;
    *before = root.outlook;
    if (turn_apply(position, &choice).swapped != turn_apply(position, &self->turn).swapped)
        played.outlook.chance = rounded(1 - best.outlook.chance, 10000);
    return weigh(self, &choice, &best, &played);
}

/* A turn that looks worse than the position promised gets a longer look, whoever chose it. */
static Judgement judge_by_estimates(Judge *self, Outlook *before)
{
    Judgement (*look)(Judge *, double, Outlook *) =
        position_phase(self->position) == PHASE_CHOOSE ? compare_colours : compare;
    Judgement first = look(self, first_look, before);
    double fall =
        outlook_chance(before, first.player) - outlook_chance(&first.played, first.player);
    gboolean suspect = fmax(first.loss, fall) >= suspect_loss || first.missed_win;
    return suspect ? look(self, second_look, before) : first;
}

/* FALSE if either position is too hard. */
static gboolean solve_both(Judge *self, const Turn *choice, const Look *best, Judgement *judgement)
{
    Position after = turn_apply(self->position, &self->turn);
    if (!best->outlook.exact)
        return FALSE;
    Look played = turn_equal(choice, &self->turn) ? *best : look_at(self, &after, solving, 0);
    if (played.outlook.exact)
        *judgement = weigh(self, choice, best, &played);
    return played.outlook.exact;
}

static gboolean judge_exactly(Judge *self, Judgement *judgement, Outlook *before)
{
    Look root = look_at(self, self->position, solving, 0);
    Turn choice = choice_of(self, &root);
    Look best = beyond(&root, &choice);
    *before = root.outlook;
    return solve_both(self, &choice, &best, judgement);
}

/* Puts exact values in place of the estimates behind a sign. If that is too hard, only a wide gap
 * keeps its sign. */
static void confirm(Judge *self, Judgement *judgement)
{
    builtin_engine_clear(&self->builtin);
    self->builtin.memory = SOLVING_MEMORY;
    Turn choice = turn_of_line(self->position, judgement->line.actions, judgement->line.length);
    Position after = turn_apply(self->position, &choice);
    Look best = look_at(self, &after, solving, 0);
    if (solve_both(self, &choice, &best, judgement) ||
        judgement_discs_lost(judgement) >= doubtful_discs)
        return;
    Look played = {judgement->played, .line = judgement->refutation};
    *judgement = weigh(self, &self->turn, &played, &played);
}

static gboolean lies_ahead(const Position *position, Phase phase)
{
    for (const Stage *stage = opening_stage(position); stage;
         stage = stage->last ? NULL : stage + 1)
        if (stage->phase == phase)
            return TRUE;
    return FALSE;
}

/* A later swap can undo anything. What a stone, a count or an offer is worth before the pick rests
 * on all of the offers. */
static gboolean is_unsettled(const Judge *self)
{
    Position after = turn_apply(self->position, &self->turn);
    ActionKind kind = self->turn.actions[0].kind;
    return lies_ahead(&after, PHASE_CHOOSE) ||
           (lies_ahead(&after, PHASE_PICK) && kind != ACTION_SWAP && kind != ACTION_STAY);
}

/* Gives no verdict, and values the stones as they would stand in free play. */
static Judgement judge_unsettled(Judge *self, Outlook *before)
{
    Position stones = turn_apply(self->position, &self->turn);
    stones.opening = &opening_free;
    stones.offers_due = stones.offer_count = 0;
    stones.swapped = self->allowance->swapped;
    *before = look_at(self, &stones, first_look, 0).outlook;
    return (Judgement){player_of(self, self->position), .best = *before, .played = *before,
                       .line = look_at(self, self->position, glance, 0).line};
}

static gboolean finish(Judge *self, GError **error)
{
    builtin_engine_clear(&self->builtin);
    if (self->error)
        g_propagate_error(error, self->error);
    return !self->error;
}

gboolean judge_turn(const Allowance *allowance, const Position *position, const Turn *turn,
                    Judgement *judgement, Outlook *before, GError **error)
{
    Judge self = {allowance, position, .builtin = {MEMORY}};
    self.turn = complete(&self, *turn);
    if (is_unsettled(&self)) {
        *judgement = judge_unsettled(&self, before);
    } else if (!is_within(&self, ALWAYS_SOLVED) || !judge_exactly(&self, judgement, before)) {
        /* A solution that was cut short must not reach the estimates through the tables. */
        builtin_engine_clear(&self.builtin);
        *judgement = judge_by_estimates(&self, before);
        if (judgement_is_fault(judgement) && is_within(&self, SIGNS_SOLVED))
            confirm(&self, judgement);
    }
    judgement->span = turn->length;
    Turn added = {self.turn.length - turn->length, {self.turn.actions[MAX_TURN_ACTIONS - 1]}};
    judgement->refutation = sequence_of(&added, &judgement->refutation);
    return finish(&self, error);
}

gboolean judge_later_action(const Allowance *allowance, const Position *position,
                            Judgement *judgement, GError **error)
{
    Judge self = {allowance, position, .builtin = {MEMORY}};
    *judgement =
        (Judgement){player_of(&self, position), .line = look_at(&self, position, glance, 0).line};
    return finish(&self, error);
}
