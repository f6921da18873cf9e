#include "src/ai/duel/duel.h"

#include "engine/rules/opening.h"
#include "src/ai/server/service.h"

#include <glib/gi18n.h>

enum { RANDOM_DISCS = 6, RANDOM_STONES = 4, RANDOM_SQUARE = 7 };

static void add_random_opening(MoveHistory *history, uint64_t *random)
{
    const Position *position = &history->position;
    guint length = position->game->marks_legal ? RANDOM_DISCS : RANDOM_STONES;
    while (history->count < length) {
        Action actions[MAX_ACTIONS];
        int near = 0;
        for (int i = 0, count = position_legal(position, actions); i < count; i++)
            if (actions[i].kind == ACTION_POINT &&
                (position->game->marks_legal ||
                 region_check((Region){RANDOM_SQUARE}, position->size, actions[i].point) ==
                     REFUSAL_NONE))
                actions[near++] = actions[i];
        if (near == 0)
            return;
        move_history_add(history, actions[search_random(random) % (uint64_t)near]);
    }
}

/* FALSE if the rules do not have that symmetry, which leaves the history as it was. */
static gboolean add_mirrored(MoveHistory *history, const SavedGame *opening, int symmetry)
{
    for (guint i = 0; i < opening->length; i++) {
        Action action = saved_game_action(opening, i);
        if (action_places_stone(action) || action.kind == ACTION_OFFER)
            action.point = point_mirrored(opening->size, action.point, symmetry);
        if (symmetry && position_check(&history->position, action) != REFUSAL_NONE) {
            move_history_cut(history, 0);
            return FALSE;
        }
        move_history_add(history, action);
    }
    return TRUE;
}

static void lay_opening(const Duel *duel, MoveHistory *history)
{
    guint pair = duel->games / 2;
    uint64_t random = duel->seed ^ (uint64_t)pair << 32;
    Position start = duel->start;
    start.seed = duel->openings ? start.seed : (uint32_t)search_random(&random);
    move_history_begin(history, &start);
    if (duel->openings) {
        /* A list that runs out comes round mirrored, so that games are less likely to repeat. */
        int symmetry = (int)(pair / duel->openings->len % SYMMETRIES);
        while (!add_mirrored(history, duel->openings->pdata[pair % duel->openings->len], symmetry))
            symmetry--;
    } else if (!duel->from_start) {
        add_random_opening(history, &random);
    }
}

static gboolean take_turn(const Duel *duel, Duellist *side, MoveHistory *history, uint64_t seed,
                          GError **error)
{
    MoveRequest request = {history->start, history->actions, history->count, side->request};
    /* Full strength is measured by its best move, but must still vary its openings. */
    if (side->request.level < LEVEL_MAX || opening_stage(&history->position))
        request.search.seed = seed;
    /* An outside engine must keep back time for its answer to arrive, so ours keeps back as much.
     */
    if (side->built_in)
        request.search.seconds = seconds_with_margin(side->request.seconds);
    if (!opponent_prepare(side->opponent, &history->start, NULL, error))
        return FALSE;

    SearchResult result;
    double began = search_now();
    gboolean answered = opponent_think(side->opponent, &request, &result, NULL, error);
    double seconds = search_now() - began;
    side->moves++;
    side->seconds += seconds;
    side->slowest = MAX(side->slowest, seconds);
    if (!answered)
        return FALSE;
    if (seconds > side->request.seconds + duel->grace)
        return fault(error, FAULT_TIME, _("%s took %.3g s over a move."), side->title, seconds);

    Refusal refusal = position_check(&history->position, result.action);
    if (refusal != REFUSAL_NONE)
        return fault(error, FAULT_ILLEGAL, _("%s played “%s”, an illegal move: %s."), side->title,
                     action_token(&history->position, result.action).text,
                     _(refusal_text(refusal)));
    move_history_add(history, result.action);
    return TRUE;
}

static void add_score(Duel *duel, double points)
{
    guint pair = (duel->games - 1) / 2,
          opening = duel->openings ? pair % duel->openings->len : pair;
    if (!duel->scores)
        duel->scores = g_array_new(FALSE, TRUE, sizeof(OpeningScore));
    g_array_set_size(duel->scores, MAX(duel->scores->len, opening + 1));
    OpeningScore *score = &g_array_index(duel->scores, OpeningScore, opening);
    score->games++;
    score->points += points;
}

void duel_play(Duel *duel, DuelGame *game)
{
    MoveHistory *history = &game->history;
    const Position *position = &history->position;
    lay_opening(duel, history);
    game->opening_length = history->count;
    game->forfeit = NULL;

    int first_seat = (int)(duel->games++ % 2), mover = 0;
    uint64_t random = ~duel->seed ^ (uint64_t)duel->games << 32;
    while (position->winner == WINNER_NONE && !game->forfeit) {
        mover = (int)position_actor(position) ^ first_seat;
        if (position_must_pass(position))
            move_history_add(history, (Action){ACTION_PASS, POINT_NONE});
        else
            take_turn(duel, &duel->sides[mover], history, search_random(&random), &game->forfeit);
    }

    game->black = (int)position_holder(position, COLOUR_BLACK) ^ first_seat;
    game->winner = position->winner;
    if (game->forfeit) {
        game->winner = mover == game->black ? WINNER_WHITE : WINNER_BLACK;
        duel->sides[mover]
            .faults[game->forfeit->domain == OPPONENT_ERROR ? game->forfeit->code : FAULT_CRASH]++;
    }
    game->winning_side =
        game->winner == WINNER_DRAW ? NEITHER_SIDE : (int)game->winner ^ game->black;
    if (game->winning_side != NEITHER_SIDE)
        duel->sides[game->winning_side].wins++;
    add_score(duel, duel_game_points(game));
}

SavedGame *duel_game_to_saved(const Duel *duel, const DuelGame *game)
{
    GameFacts facts = {
        .names = {duel->sides[game->black].title, duel->sides[!game->black].title},
        .event = game->forfeit ? game->forfeit->message : NULL,
        .winner = game->winner,
        .won_by = g_error_matches(game->forfeit, OPPONENT_ERROR, FAULT_TIME) ? WON_ON_TIME
                  : g_error_matches(game->forfeit, OPPONENT_ERROR, FAULT_RESIGNED)
                      ? WON_BY_RESIGNATION
                      : WON_UNSTATED,
    };
    return saved_game_new(&game->history.start, game->history.actions, game->history.count, &facts);
}

DuelScore duel_score(const Duel *duel)
{
    return duel_score_of((const OpeningScore *)duel->scores->data, duel->scores->len);
}

gboolean duel_is_decided(const Duel *duel)
{
    if (!duel_has_test(duel) || duel->games == 0 || duel->games % 2)
        return FALSE;
    DuelScore score = duel_score(duel);
    return sprt_verdict(duel->sprt, &score) != SPRT_UNDECIDED;
}

void duel_clear(Duel *duel)
{
    for (gsize i = 0; i < G_N_ELEMENTS(duel->sides); i++) {
        g_clear_pointer(&duel->sides[i].opponent, opponent_free);
        g_free(duel->sides[i].title);
    }
    g_clear_pointer(&duel->openings, g_ptr_array_unref);
    g_clear_pointer(&duel->scores, g_array_unref);
}
