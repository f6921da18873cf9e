/* The computer's help: the review, its puzzles, a winning line, and playing on. */
#include "src/view/study/coach.h"
#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/app/assistant/engines.h"
#include "src/view/study/actions/row.h"
#include "src/view/study/study-private.h"

#include <glib/gi18n.h>

static gboolean is_reviewing(const Study *study)
{
    return study->progress >= 0;
}

static gboolean may_start_review(const Study *study)
{
    return study_is_replaying(study) && study->cursor.game->length > 0 && !study->barred &&
           !is_reviewing(study);
}

static gboolean may_review(const Study *study)
{
    return may_start_review(study) && !study->review;
}

static gboolean may_deepen(const Study *study)
{
    return may_start_review(study) && study->review && study->review->effort < EFFORT_MOST;
}

static gboolean has_review(const Study *study)
{
    return study_is_replaying(study) && coach_review(study);
}

static gboolean has_faults(const Study *study)
{
    const Review *review = coach_review(study);
    return study_is_replaying(study) && review &&
           puzzles_count(review, COLOUR_BLACK) + puzzles_count(review, COLOUR_WHITE) > 0;
}

static gboolean has_better(const Study *study)
{
    const Judgement *judgement =
        study_is_replaying(study) ? coach_judgement(study, study->cursor.ply) : NULL;
    return judgement && (judgement_is_fault(judgement) || judgement_discs_lost(judgement) >= 1);
}

static gboolean may_play_on(const Study *study)
{
    return (study->draft || study_is_replaying(study)) && !study->barred &&
           study_position(study).winner == WINNER_NONE;
}

static gboolean may_find(const Study *study)
{
    return may_play_on(study) && !study->draft && !study->finder &&
           !study->cursor.position.game->counts_stones;
}

static gboolean has_proposal(const Study *study)
{
    return study->proposed != NULL;
}

static gboolean is_in_puzzles(const Study *study)
{
    return study->puzzles.stage != PUZZLES_OFF;
}

static gboolean is_asking(const Study *study)
{
    return study->puzzles.stage == PUZZLES_ASKING;
}

static gboolean has_refutation(const Study *study)
{
    const Puzzles *puzzles = &study->puzzles;
    return is_asking(study) && puzzles->outcome == TRY_WRONG &&
           puzzles->answer.refutation.length > 0;
}

static gboolean may_ask_again(const Study *study)
{
    return study->puzzles.stage == PUZZLES_REFUTED ||
           (is_asking(study) && study->puzzles.outcome == TRY_BEGUN);
}

static gboolean is_answered(const Study *study)
{
    return study->puzzles.stage == PUZZLES_SOLVED || study->puzzles.stage == PUZZLES_REVEALED;
}

static gboolean may_choose(const Study *study, Colour player)
{
    PuzzleStage stage = study->puzzles.stage;
    return (stage == PUZZLES_CHOOSING || stage == PUZZLES_FINISHED) &&
           puzzles_count(study->review, player) > 0;
}

static gboolean may_choose_black(const Study *study)
{
    return may_choose(study, COLOUR_BLACK);
}

static gboolean may_choose_white(const Study *study)
{
    return may_choose(study, COLOUR_WHITE);
}

static void start_review(Context *context, int unused)
{
    Study *study = context->study;
    assistant_start_review(study->app->assistant, study->cursor.game, FALSE, context->error);
    study_changed(study);
}

static void cancel_review(Context *context, int unused)
{
    command_run(context->study->app, AUDIENCE_OWNER, &(Request){"cancel-review"}, NULL,
                context->error);
    study_changed(context->study);
}

static void seek_fault(Context *context, int direction)
{
    coach_seek(context->study, COLOUR_NONE, FAULT_ANY, direction);
}

static void seek_kind(Context *context, int player)
{
    if (is_player(player))
        coach_seek(context->study, player, number_at(context, 1), 1);
}

static void show_better(Context *context, int unused)
{
    coach_show_better(context->study);
}

static void find_win(Context *context, int unused)
{
    coach_find_win(context->study);
}

/* The line is noted now, since autoplay may move on while the view asks for a colour. */
static void propose_line(Context *context, int unused)
{
    Study *study = context->study;
    saved_game_free(study->proposed);
    study->proposed =
        study->draft ? saved_game_copy(study->draft) : replay_cursor_so_far(&study->cursor);
}

static void start_game(Context *context, int colour)
{
    Study *study = context->study;
    g_autofree char *spec = engines_chosen(study->app->settings);
    if (is_player(colour))
        assistant_play_on(study->app->assistant, study->proposed, colour, spec, context->error);
}

static void start_puzzles(Context *context, int player)
{
    coach_start_puzzles(context->study,
                        player == COLOUR_NONE ? context->study->own : (Colour)player);
}

static void show_refutation(Context *context, int unused)
{
    coach_show_refutation(context->study);
}

static void ask_again(Context *context, int unused)
{
    coach_ask_again(context->study);
}

static void next_puzzle(Context *context, int unused)
{
    coach_next_puzzle(context->study);
}

static void stop_puzzles(Context *context, int unused)
{
    coach_stop_puzzles(context->study);
}

static const Row rows[] = {
    {{"play-on", N_("Play On…")}, may_play_on, propose_line},
    {{"find", N_("Find a Winning Line")}, may_find, find_win},
    {{"review", N_("Review the Game"), BUTTON_ACCENT}, may_review, start_review},
    {{"deepen", N_("Review More Deeply")}, may_deepen, start_review},
    {{"cancel-review", N_("Cancel")}, is_reviewing, cancel_review},
    {{"next-fault", N_("Next mistake")}, has_faults, seek_fault, 1},
    {{"previous-fault", N_("Previous mistake")}, has_faults, seek_fault, -1},
    {{"better", N_("Show the Better Line")}, has_better, show_better},
    {{"puzzles", N_("Try Again"), BUTTON_ACCENT}, has_faults, start_puzzles, COLOUR_NONE},
    {{"black-puzzles", N_("Black")}, may_choose_black, start_puzzles, COLOUR_BLACK},
    {{"white-puzzles", N_("White")}, may_choose_white, start_puzzles, COLOUR_WHITE},
    {{"reveal", N_("Show the Answer")}, is_asking, show_better},
    {{"refute", N_("Show Why")}, has_refutation, show_refutation},
    {{"ask-again", N_("Try Another Move"), BUTTON_ACCENT}, may_ask_again, ask_again},
    {{"skip", N_("Skip")}, is_asking, next_puzzle},
    {{"next-puzzle", N_("Next"), BUTTON_ACCENT}, is_answered, next_puzzle},
    {{"stop-puzzles", N_("Stop")}, is_in_puzzles, stop_puzzles},

    {{"seek", .takes_arguments = TRUE}, has_review, seek_kind},          /* COLOUR KIND */
    {{"start-game", .takes_arguments = TRUE}, has_proposal, start_game}, /* COLOUR */
};

const Section study_coach_actions = {rows, G_N_ELEMENTS(rows)};
