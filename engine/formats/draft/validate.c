#include "engine/formats/draft/validate.h"

#include "engine/formats/draft/grow.h"
#include "engine/formats/draft/results.h"
#include "engine/formats/draft/step.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

/* One try at playing the draft. */
typedef struct {
    Position start;
    Line line;
    Action actions[2 * SAVED_MAX_ACTIONS]; /* a pass may be implied before each step */
    guint length;
    PlayedStep played[SAVED_MAX_ACTIONS];
    guint steps;       /* that were legal */
    const char *cause; /* why the next was not, in English; NULL if all were */
} Trial;

static gboolean has_action(const Draft *draft, ActionKind first, ActionKind last)
{
    for (guint i = 0; i < draft->count; i++)
        if (draft->steps[i].action.kind >= first && draft->steps[i].action.kind <= last)
            return TRUE;
    return FALSE;
}

static void play_steps(Trial *trial, const Draft *draft)
{
    line_start(&trial->line, &trial->start);
    trial->length = 0;
    trial->cause = NULL;
    for (trial->steps = 0; trial->steps < draft->count; trial->steps++) {
        guint8 mover = (guint8)trial->line.position.turn;
        trial->cause =
            step_play(&trial->line, draft->steps[trial->steps], trial->actions, &trial->length);
        if (trial->cause)
            return;
        trial->played[trial->steps] = (PlayedStep){(guint16)trial->length, mover};
    }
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
    play_steps(trial, draft);

    /* A game that goes on after a foul was one in which fouls had to be claimed. */
    if (trial->cause && line_ended_unclaimed(&trial->line)) {
        trial->start.claim_fouls = true;
        play_steps(trial, draft);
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

/* Connect6 and Pente open in the centre of a large board. It takes a win at the last move, or moves
 * that five in a row does not allow, to show one of them. */
static void try_other_rows(Trial *trial, const Draft *draft)
{
    static const Game *const others[] = {&game_connect6, &game_pente};
    int size = draft->start.size;
    if (!draft->guessed || draft->set_up || size != game_connect6.size || draft->count == 0 ||
        draft->steps[0].action.point != board_centre(size))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        gboolean sound = fit(trial, draft) > draft->count;
        if (sound && trial->line.position.winner != WINNER_NONE)
            return;
        Trial other;
        play(&other, draft, others[i], &opening_free);
        if (fit(&other, draft) > draft->count &&
            (!sound || other.line.position.winner != WINNER_NONE))
            *trial = other;
    }
}

static SavedGame *save(Trial *trial, const Draft *draft)
{
    GameFacts facts = {
        .names = {draft->fields[FIELD_BLACK]->str, draft->fields[FIELD_WHITE]->str},
        .event = draft->fields[FIELD_EVENT]->str,
        .date = draft->fields[FIELD_DATE]->str,
        .winner = draft->winner,
        .won_by = draft->won_by,
        .tags = draft->tags->str,
    };
    return saved_game_played(&trial->start, trial->actions, trial->length, &facts,
                             line_position(&trial->line)->winner);
}

/* FALSE if the draft has failed. */
static gboolean add_tree(SavedGame *game, const Trial *trial, Draft *draft)
{
    Pruning pruning;
    g_autoptr(GameTree) tree = grow_tree(draft, game, trial->played, &pruning);
    if (tree && pruning.past_foul && !line_ended_unclaimed(&trial->line)) {
        game->claim_fouls = true;
        g_clear_pointer(&tree, game_tree_unref);
        tree = grow_tree(draft, game, trial->played, &pruning);
    }
    if (!tree)
        return FALSE;
    if (pruning.dropped && !draft->dropped)
        draft->first_dropped = draft->finished;
    draft->dropped += pruning.dropped;
    game->tree = game_tree_is_bare(tree) ? NULL : g_steal_pointer(&tree);
    return TRUE;
}

static void note_assumption(Draft *draft, const Position *start)
{
    for (gsize i = 0; i < DRAFT_MAX_GAME_KINDS && game_at(i); i++)
        if (game_at(i) == start->game)
            draft->assumed[i] |= 1U << start->size;
}

SavedGame *vet_draft(Draft *draft, FileProblem *problem)
{
    Trial trial;
    play_best(&trial, draft);
    try_other_rows(&trial, draft);
    if (draft->unsure)
        note_assumption(draft, &trial.start);
    if (trial.cause || draft->misread != REFUSAL_NONE) {
        Token token = trial.cause ? action_token(&trial.start, draft->steps[trial.steps].action)
                                  : draft->misread_text;
        problem->move = trial.steps + 1;
        problem->message = g_strdup_printf(
            _("Game %u, move %u: %s is an illegal move: %s."), problem->game, problem->move,
            token.text, _(trial.cause ? trial.cause : refusal_text(draft->misread)));
        return NULL;
    }

    if (draft->score->len && !notes_find(draft->tags->str, TAG_SCORE) &&
        !score_is_on_board(draft->score->str, line_position(&trial.line)))
        draft_tag(draft, TAG_SCORE, span_of(draft->score->str), FALSE);
    g_autoptr(SavedGame) game = save(&trial, draft);
    game->number = problem->game;
    if (draft->fault ||
        ((draft->sides->len || draft->notes->len) && !add_tree(game, &trial, draft)))
        return NULL;
    return g_steal_pointer(&game);
}
