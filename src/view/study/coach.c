#include "src/view/study/coach.h"

#include "engine/rules/numbering.h"
#include "src/ai/review/stored.h"
#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>

enum { SEARCH_SECONDS = 3, SEARCH_MEMORY = 16 << 20 };

/* A variation or a set-up of a barred game is barred too. */
static char *find_bar(const Study *study)
{
    g_autoptr(GError) error = NULL;
    const SavedGame *games[] = {study->parked.cursor.game, study->cursor.game, study_shown(study)};
    for (gsize i = 0; i < G_N_ELEMENTS(games) && !error; i++)
        if (games[i] && (i == 0 || games[i] != games[i - 1]))
            assistant_may_analyse(study->app->assistant, games[i], &error);
    return error ? g_strdup(error->message) : NULL;
}

static void withdraw(Study *study)
{
    ReplayCursor *cursor = &study->cursor;
    if (study_is_advised(study) || study->puzzles.stage != PUZZLES_OFF) {
        g_clear_handle_id(&study->autoplay, g_source_remove);
        replay_cursor_drop_unkept(cursor);
    }
    study_forget_advice(study);
    coach_stop_finding(study);
    g_clear_pointer(&study->review, review_free);
    study->puzzles.stage = PUZZLES_OFF;
}

static void pose(Study *study)
{
    g_clear_handle_id(&study->autoplay, g_source_remove);
    study_forget_advice(study);
    coach_stop_finding(study);
    replay_cursor_leave(&study->cursor);
    if (study->puzzles.stage == PUZZLES_ASKING)
        replay_cursor_go(&study->cursor, (int)study->puzzles.index);
}

static void judge(Study *study, const Judgement *answer)
{
    puzzles_judge(&study->puzzles, answer);
    if (study->puzzles.stage == PUZZLES_ASKING)
        pose(study);
}

/* A promoted variation makes it another game, and a deeper review replaces the one before. */
static void take_review(Study *study)
{
    const SavedGame *game = study->cursor.game;
    Hash key = game ? review_key(game) : (Hash){0};
    if (!hash_equal(&key, &study->reviewed))
        g_clear_pointer(&study->review, review_free);
    study->reviewed = key;
    const Review *stored = game ? assistant_review(study->app->assistant, game) : NULL;
    if (!stored || study->puzzles.stage != PUZZLES_OFF ||
        (study->review && study->review->effort == stored->effort))
        return;
    g_clear_pointer(&study->review, review_free);
    study->review = review_copy(stored);
    study->reviews++;
}

void coach_refresh(Study *study)
{
    const SavedGame *game = study->cursor.game;
    g_free(study->barred);
    study->barred = find_bar(study);
    study->progress = game ? assistant_review_progress(study->app->assistant, game) : -1;
    if (study->barred) {
        withdraw(study);
        return;
    }
    take_review(study);
    if (study->puzzles.stage == PUZZLES_JUDGING && !puzzle_is_being_judged(study->app->assistant))
        judge(study, puzzle_answer(study->app->assistant));
}

void coach_renew_review(Study *study)
{
    const SavedGame *game = study->cursor.game;
    if (assistant_review_progress(study->app->assistant, game) < 0 &&
        assistant_review_is_outdated(study->app->assistant, game))
        assistant_start_review(study->app->assistant, game, FALSE, NULL);
}

CoachStatus coach_status(const Study *study)
{
    return (CoachStatus){study->barred, study->progress, study->reviews, &study->puzzles};
}

const Review *coach_review(const Study *study)
{
    return study->draft ? NULL : study->review;
}

const Outlook *coach_outlook(const Study *study, guint ply)
{
    const Review *review = coach_review(study);
    return review && replay_cursor_is_game(&study->cursor, ply) ? &review->outlooks[ply] : NULL;
}

const Judgement *coach_judgement(const Study *study, guint ply)
{
    if (ply == 0 || !coach_outlook(study, ply))
        return NULL;
    return &study->review->judgements[review_turn_start(study->review, ply - 1)];
}

const Judgement *coach_fault(const Study *study, guint ply)
{
    const Judgement *judgement = coach_judgement(study, ply);
    return judgement && judgement_is_fault(judgement) ? judgement : NULL;
}

static gboolean is_of_kind(const Judgement *judgement, int kind)
{
    if (kind == FAULT_ANY)
        return judgement_is_fault(judgement);
    return kind == FAULT_MISSED_WIN ? judgement->missed_win : (int)judgement->verdict == kind;
}

void coach_seek(Study *study, Colour player, int kind, int direction)
{
    const ReplayCursor *cursor = &study->cursor;
    int plies = (int)study->review->length + 1;
    int ply = (int)(replay_cursor_is_game(cursor, cursor->ply) ? cursor->ply : cursor->way_back);
    for (int i = 0; i < plies; i++) {
        ply = (ply + direction + plies) % plies;
        guint start = ply ? review_turn_start(study->review, (guint)ply - 1) : 0;
        const Judgement *judgement = &study->review->judgements[start];
        if ((int)start + judgement->span == ply && is_of_kind(judgement, kind) &&
            (player == COLOUR_NONE || player == judgement->player)) {
            study_go_in_game(study, (guint)ply);
            return;
        }
    }
}

void coach_show_better(Study *study)
{
    ReplayCursor *cursor = &study->cursor;
    gboolean puzzle = study->puzzles.stage == PUZZLES_ASKING;
    guint index = puzzle ? study->puzzles.index : review_turn_start(study->review, cursor->ply - 1);
    const Judgement *judgement = &study->review->judgements[index];
    if (puzzle) {
        study->puzzles.stage = PUZZLES_REVEALED;
        study->puzzles.outcome = TRY_NONE;
    }
    replay_cursor_leave(cursor);
    replay_cursor_go(cursor, (int)index);
    study_advise(study, judgement->line.actions, judgement->line.length);
    cursor->way_back = index + (guint)judgement->span;
}

void coach_show_refutation(Study *study)
{
    const Turn *attempt = &study->puzzles.attempt;
    const Sequence *refutation = &study->puzzles.answer.refutation;
    study->puzzles.stage = PUZZLES_REFUTED;
    replay_cursor_branch(&study->cursor, attempt->actions, (guint)attempt->length);
    replay_cursor_go(&study->cursor, (int)study->puzzles.index + attempt->length);
    study_advise(study, refutation->actions, refutation->length);
}

void coach_ask_again(Study *study)
{
    study->puzzles.stage = PUZZLES_ASKING;
    study->puzzles.outcome = TRY_NONE;
    pose(study);
    study_changed(study);
}

void coach_start_puzzles(Study *study, Colour player)
{
    study->puzzles = puzzles_start(study->review, player);
    pose(study);
    study_changed(study);
}

void coach_next_puzzle(Study *study)
{
    puzzles_advance(&study->puzzles, study->review);
    pose(study);
    study_changed(study);
}

void coach_stop_puzzles(Study *study)
{
    study->puzzles.stage = PUZZLES_OFF;
    pose(study);
    study_changed(study);
}

gboolean coach_answer(Study *study, Action action, GError **error)
{
    ReplayCursor *cursor = &study->cursor;
    Puzzles *puzzles = &study->puzzles;
    replay_cursor_play(cursor, action, FALSE);
    puzzles_attempt(puzzles, action, !position_is_mid_turn(&cursor->position));
    gboolean asked = puzzles->stage != PUZZLES_JUDGING ||
                     puzzle_submit(study->app->assistant, cursor->game, puzzles->index,
                                   &puzzles->attempt, error);
    if (!asked)
        judge(study, NULL);
    study_changed(study);
    return asked;
}

static const char *describe_finding(const SearchResult *result, const Position *position)
{
    static const struct {
        const char *wins, *loses, *unknown;
    } texts[] = {
        [COLOUR_BLACK] = {N_("Black wins by force."), N_("Black has none: White wins by force."),
                          N_("No winning line was found for Black.")},
        [COLOUR_WHITE] = {N_("White wins by force."), N_("White has none: Black wins by force."),
                          N_("No winning line was found for White.")},
    };
    Colour colour = position_holder(position, position_actor(position));
    if (search_proves_win(result, position))
        return _(texts[colour].wins);
    return _(result->proven == (Winner)colour_other(colour) ? texts[colour].loses
                                                            : texts[colour].unknown);
}

static void on_found(gpointer data)
{
    Study *study = data;
    const Position *position = &study->cursor.position;
    g_autoptr(Analysis) finder = g_steal_pointer(&study->finder);
    const GError *error = analysis_error(finder);
    const SearchResult *found = analysis_move(finder);
    study->finding = g_strdup(error ? error->message : describe_finding(found, position));
    if (!error && search_proves_win(found, position))
        study_advise(study, found->line, found->line_length);
    else
        study_changed(study);
}

void coach_find_win(Study *study)
{
    g_clear_handle_id(&study->autoplay, g_source_remove);
    g_clear_pointer(&study->finding, g_free);
    study->finder = analysis_of_position(&study->cursor.position, SEARCH_SECONDS, SEARCH_MEMORY,
                                         on_found, study);
    study_changed(study);
}

void coach_stop_finding(Study *study)
{
    g_clear_pointer(&study->finder, analysis_free);
    if (!study_is_advised(study))
        g_clear_pointer(&study->finding, g_free);
}
