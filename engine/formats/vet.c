#include "engine/formats/vet.h"

#include "engine/rules/opening.h"

#include <glib/gi18n.h>

/* One try at playing the draft. */
typedef struct {
    Position start;
    Line line;
    Action actions[2 * SAVED_MAX_ACTIONS]; /* a pass may be implied before each step */
    guint length;
    guint steps;       /* that were legal */
    const char *cause; /* why the next was not, in English; NULL if all were */
} Trial;

static const char *try_step(Trial *trial, Step step, gboolean last)
{
    Line *line = &trial->line;

    /* Some programs close a finished game with a pass or two. */
    if (step.action.kind == ACTION_PASS && line_position(line)->winner != WINNER_NONE)
        return NULL;
    if (step.colour != COLOUR_NONE && step.colour != line->position.turn &&
        line_position(line)->winner == WINNER_NONE)
        return step.colour == COLOUR_BLACK ? N_("it is White’s turn") : N_("it is Black’s turn");

    if (step.action.kind == ACTION_POINT && line->position.offer_count > 0)
        step.action = action_at(&line->position, step.action.point);
    /* A foul with more moves after it is reported as what it is. */
    Refusal refusal =
        (last || step.action.kind == ACTION_PASS ? line_replay : line_apply)(line, step.action);
    if (refusal != REFUSAL_NONE)
        return refusal_text(refusal);
    trial->actions[trial->length++] = step.action;
    return NULL;
}

/* A forced pass before the step may have been left out. */
static const char *take_step(Trial *trial, Step step, gboolean last)
{
    const char *cause = try_step(trial, step, last);
    if (!cause || step.action.kind == ACTION_PASS || !line_must_pass(&trial->line))
        return cause;
    try_step(trial, (Step){{ACTION_PASS, POINT_NONE}, COLOUR_NONE}, FALSE);
    return try_step(trial, step, last);
}

static gboolean has_action(const Draft *draft, ActionKind first, ActionKind last)
{
    for (guint i = 0; i < draft->count; i++)
        if (draft->steps[i].action.kind >= first && draft->steps[i].action.kind <= last)
            return TRUE;
    return FALSE;
}

static void play(Trial *trial, const Draft *draft, const Game *game, const Opening *opening)
{
    trial->start = draft->start;
    trial->start.game = game;
    trial->start.opening = draft->set_up ? &opening_free : opening;
    trial->start.claim_fouls =
        game->foul && (draft->start.claim_fouls || has_action(draft, ACTION_CLAIM, ACTION_CLAIM));
    if (draft->set_up)
        position_judge(&trial->start);
    line_start(&trial->line, &trial->start);

    trial->length = 0;
    trial->cause = NULL;
    for (trial->steps = 0; trial->steps < draft->count; trial->steps++) {
        gboolean last = trial->steps + 1 == draft->count;
        if ((trial->cause = take_step(trial, draft->steps[trial->steps], last)))
            return;
    }
}

/* Rules fit better the further they get, and best if they also agree with the stated result. */
static guint fit(Trial *trial, const Draft *draft)
{
    Winner winner = line_position(&trial->line)->winner;
    gboolean agrees =
        draft->winner == WINNER_NONE || winner == WINNER_NONE || winner == draft->winner;
    return trial->steps + (!trial->cause && agrees);
}

static void play_best(Trial *trial, const Draft *draft)
{
    static const Game *const guesses[] = {&game_gomoku, &game_gomoku_standard, &game_renju};
    const Opening *const given[] = {draft->start.opening, NULL};
    gboolean any_opening = *given == &opening_free && has_action(draft, ACTION_SWAP, ACTION_PICK);

    const Game *best_game = draft->start.game;
    const Opening *best_opening = *given;
    guint best = 0;
    for (gsize i = 0; i < (draft->guessed ? G_N_ELEMENTS(guesses) : 1); i++) {
        const Game *game = draft->guessed ? guesses[i] : draft->start.game;
        const Opening *const *opening = any_opening ? game->openings : given;
        for (; *opening && game_has_size(game, draft->start.size); opening++) {
            play(trial, draft, game, *opening);
            guint score = fit(trial, draft);
            if (score > draft->count)
                return;
            if (score > best) {
                best = score;
                best_game = game;
                best_opening = *opening;
            }
        }
    }
    play(trial, draft, best_game, best_opening);
}

SavedGame *vet_draft(const Draft *draft, FileProblem *problem)
{
    Trial trial;
    play_best(&trial, draft);
    if (trial.cause || draft->misread != REFUSAL_NONE) {
        Token token = trial.cause ? action_token(&trial.start, draft->steps[trial.steps].action)
                                  : draft->misread_text;
        problem->move = trial.steps + 1;
        problem->message = g_strdup_printf(
            _("Game %u, move %u: %s is an illegal move: %s."), problem->game, problem->move,
            token.text, _(trial.cause ? trial.cause : refusal_text(draft->misread)));
        return NULL;
    }

    GameFacts facts = {
        .names = {draft->fields[FIELD_BLACK]->str, draft->fields[FIELD_WHITE]->str},
        .event = draft->fields[FIELD_EVENT]->str,
        .date = draft->fields[FIELD_DATE]->str,
        .winner = draft->winner,
        .won_by = draft->won_by,
    };
    SavedGame *game = saved_game_played(&trial.start, trial.actions, trial.length, &facts,
                                        line_position(&trial.line)->winner);
    game->number = problem->game;
    return game;
}
